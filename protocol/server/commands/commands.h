// Every command, declared once.
#pragma once

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "protocol/server/commands/request.h"

namespace starhop {

// Null if there is none.
const Command* FindCommand(absl::string_view name);

absl::Status UnknownCommand(absl::string_view name);

}  // namespace starhop
