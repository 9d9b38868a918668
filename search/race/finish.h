// Getting home as a one-player puzzle, with every rival's marble held still.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/position.h"
#include "search/parameters.h"

namespace starhop {

struct Finish {
  std::vector<Move> moves;  // Empty if none was found
  bool exhaustive = false;  // Then there is no shorter way, or none at all under the bound
  bool shortest = false;    // Of `moves`, even if the beam was cut at their last
};

// Looks for a way for the mover to fill its target in fewer than `bound` moves. It searches breadth
// first, keeping the `width` most advanced arrangements after each move, and now and then
// tells `may_go_on` how many more nodes it has searched. No move of the way finishes a rival.
Finish FindFinish(const Position& position, const Parameters& parameters, int width, int bound,
                  const std::function<bool(int)>& may_go_on = {});

// Whether these moves, one after the other, are legal for the mover and fill its target.
bool IsFinish(const Position& position, const std::vector<Move>& moves);

}  // namespace starhop
