// The holes that a move touches on its way.
#pragma once

#include <vector>

#include "engine/position.h"

namespace starhop {

// Both ends included. A pass has none.
using Route = std::vector<Hole>;

// A legal route with the fewest hops, always the same one. `move` must be legal.
Route ShortestRoute(const Position& position, Move move);

// Whether the ends are neighbours, so that the move needs no jump.
inline bool IsStep(Move move) {
  return !move.is_pass() && StepsBetween(PlaceOf(move.from()), PlaceOf(move.to())) == 1;
}

}  // namespace starhop
