#pragma once

#include <functional>

#include <absl/status/status.h>

#include "engine/rules.h"
#include "protocol/server/parse/words.h"

namespace starhop {

// Writes an `info string genfens FEN` line for each opening that the words after `genfens` ask for.
absl::Status GenerateFens(const Rules& rules, Words words,
                          const std::function<void(absl::string_view)>& write);

}  // namespace starhop
