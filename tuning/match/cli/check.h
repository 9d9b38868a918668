// The commands that test one engine.
#pragma once

#include <absl/status/status.h>

#include "tuning/match/cli/request.h"

namespace starhop::match {

// For `check` and `--compliance`. After a fault, `check` prints the commands that lead to it.
absl::Status CheckEngine(const Request& request);

}  // namespace starhop::match
