#pragma once

#include "engine/position.h"
#include "search/eval/evaluator.h"
#include "search/report.h"

namespace starhop {

// A seat's chance of winning when a search gives it this lead, and the leader has `steps_left`.
double ChanceOf(int lead, int steps_left, const Rules& rules, const Parameters& parameters);

// Everyone's chances when the mover at `root` has this `lead`. The rivals share the rest by how
// they stand at `end`, where the line that gave the lead stops.
Chances ChancesOf(const Evaluation& evaluation, const Position& root, int lead,
                  const Position& end);

}  // namespace starhop
