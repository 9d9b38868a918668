// The holes that a move touches on its way.
#pragma once

#include <span>
#include <string>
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

// Why `move` cannot be played, in words for a person. Empty if it can.
std::string WhyIllegal(const Position& position, Move move);

// The same for a route of three holes or more, each of whose hops must be a legal jump.
std::string WhyIllegal(const Position& position, std::span<const Hole> route);

}  // namespace starhop
