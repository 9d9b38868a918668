// The vector kernels of move generation. Use movegen.h and perft.h instead.
#pragma once

#include <cstdint>

#include "engine/position.h"

namespace starhop {

// Writes the steps and chains within `reach` and returns their count. Each marble floods in a lane.
int ListAdjacentMoves(const Position& position, const Reach& reach, Move* out);
int ListLongMoves(const Position& position, const Reach& reach, Move* out);

// The number of replies to the first `count` moves together, passes included. Each move takes a
// lane. None of them may end the game.
std::uint64_t CountAdjacentReplies(const Position& position, const MoveBuffer& moves, int count);
std::uint64_t CountLongReplies(const Position& position, const MoveBuffer& moves, int count);

}  // namespace starhop
