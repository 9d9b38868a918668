// Asks an engine for the shortest way home.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "engine/solution.h"
#include "protocol/client/engine.h"

namespace starhop::client {

// None unless it is a `solve` line whose moves are all legal.
std::optional<Solution> ParseSolution(Position position, absl::string_view line);

// The mover has not finished. After Cancelled the engine is idle if it is still running, and after
// any other error it must be started again.
absl::Status Solve(Engine& engine, const GameLine& game, Milliseconds time,
                   const std::stop_token& cancel,
                   const std::function<void(const Solution&)>& on_better);

}  // namespace starhop::client
