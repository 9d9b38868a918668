// The fewest moves home, as a puzzle of its own.
#pragma once

#include <functional>

#include "engine/solution.h"
#include "search/limits.h"
#include "search/parameters.h"

namespace starhop {

// Tries ever wider beams until one proves its answer, a limit is met, or the widest has run. The
// first always runs, and takes milliseconds. `on_better` hears of each shorter way, and of a proof.
// The mover has not finished.
Solution Solve(const Position& position, const Parameters& parameters, const Limits& limits,
               const Signals& signals, const std::function<void(const Solution&)>& on_better);

}  // namespace starhop
