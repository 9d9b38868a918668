// Single jumps, traced hole by hole: the basis of routes.
#pragma once

#include "engine/position.h"

namespace starhop {

// Where the mover's marble, lifted from `origin` and now at `at`, lands by one jump in `direction`.
// kNoHole if there is no such jump. The target's lock is not considered.
inline Hole JumpLanding(const Position& position, Hole origin, Hole at, int direction) {
  const auto is_free = [&](Hole hole) {
    return hole != kNoHole && (hole == origin || position.IsEmpty(hole));
  };
  int run_up = 0;
  Hole hole = Neighbour(at, direction);
  for (; is_free(hole); hole = Neighbour(hole, direction)) {
    if (position.rules().jumps == Jumps::kAdjacent) return kNoHole;
    ++run_up;
  }
  for (int behind = 0; behind <= run_up; ++behind) {
    hole = Neighbour(hole, direction);
    if (!is_free(hole)) return kNoHole;
  }
  return hole;
}

// Calls `visit(at, landing)` once for each hole that the mover's marble on `origin` can jump to,
// those with the fewest hops first. With `locked` false, hops may leave the target.
template <class Visit>
void ForEachLanding(const Position& position, Hole origin, Visit visit, bool locked = true) {
  const SeatMap& map = position.map(position.turn());
  std::array<Hole, kHoleCount> queue;
  HoleSet seen;
  queue[0] = origin;
  seen.Add(origin);
  seen.Add(kNoHole);
  for (int next = 0, size = 1; next < size; ++next) {
    const Hole at = queue[next];
    for (int direction = 0; direction < kDirectionCount; ++direction) {
      const Hole landing = JumpLanding(position, origin, at, direction);
      if (seen.Has(landing) || (locked && !map.AllowsHop(at, landing))) continue;
      seen.Add(landing);
      queue[size++] = landing;
      visit(at, landing);
    }
  }
}

}  // namespace starhop
