#pragma once

#include <stop_token>

#include <absl/status/status.h>

#include "tuning/match/cli/request.h"

namespace starhop::match {

// Annotates every game of the request's files, and prints how each seat played. A game that cannot
// be read is reported and passed over, and the result is then an error.
absl::Status ReviewFiles(const Request& request, const std::stop_token& cancel);

}  // namespace starhop::match
