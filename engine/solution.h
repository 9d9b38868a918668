// A way home for the mover, with every other marble standing still.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/position.h"

namespace starhop {

struct Solution {
  std::vector<Move> moves;  // All the mover's. Empty if no way was found
  bool proven = false;      // Then there is no shorter way, or if `moves` is empty, none at all
};

// The position for the next move of a solution: the same seat is to move again.
inline Position AfterOwnMove(Position position, Move move) {
  const std::span<const Hole> marbles = position.marbles(position.turn());
  std::vector<Hole> army(marbles.begin(), marbles.end());
  std::ranges::replace(army, move.from(), move.to());
  position.SetArmy(position.turn(), army);
  return position;
}

}  // namespace starhop
