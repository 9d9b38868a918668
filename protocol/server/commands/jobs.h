// The commands that take time. Each starts a job and returns at once.
#pragma once

#include <absl/status/status.h>

#include "protocol/server/commands/request.h"

namespace starhop {

// A malformed `go` writes its own error, ahead of the move that it is still owed.
absl::Status StartGo(EngineState& engine, Words words, const Request& request);

absl::Status StartSolve(EngineState& engine, Words words, const Request& request);

absl::Status StartBench(EngineState& engine, Words words, const Request& request);

}  // namespace starhop
