#pragma once

#include "engine/position.h"
#include "search/eval/evaluator.h"
#include "search/report.h"

namespace starhop {

// Everyone's chances when the mover at `root` has this `lead`. The rivals share the rest by how
// they stand at `end`, where the line that gave the lead stops.
Chances ChancesOf(const Evaluation& evaluation, const Position& root, int lead,
                  const Position& end);

}  // namespace starhop
