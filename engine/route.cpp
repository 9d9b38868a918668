#include "engine/route.h"

#include <algorithm>

#include "engine/hops.h"

namespace starhop {

Route ShortestRoute(const Position& position, Move move) {
  if (move.is_pass()) return {};
  if (IsStep(move)) return {move.from(), move.to()};
  ByHole<Hole> came_from{};
  ForEachLanding(position, move.from(), [&](Hole at, Hole landing) { came_from[landing] = at; });
  Route route;
  for (Hole at = move.to(); at != kNoHole; at = came_from[at]) route.push_back(at);
  std::ranges::reverse(route);
  return route;
}

}  // namespace starhop
