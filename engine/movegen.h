#pragma once

#include <vector>

#include "engine/move.h"
#include "engine/position.h"

namespace starhop {

// Every legal move, sorted by the cells of its ends: just the pass if the mover is stuck or has
// finished, and none in a finished game.
std::vector<Move> LegalMoves(const Position& position);

bool IsLegal(const Position& position, Move move);

// The fast form, for a game that is not over. Writes the moves with that heading, but never the
// pass, and returns their count. Their order depends on the processor.
int ListMoves(const Position& position, Heading heading, MoveBuffer& out);

// The fall in the mover's distance (rule 6) that `move` brings.
inline int DistanceGained(const Position& position, Move move) {
  const ByHole<std::uint8_t>& distance = position.map(position.turn()).distance;
  return distance[move.from()] - distance[move.to()];
}

}  // namespace starhop
