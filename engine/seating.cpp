#include "engine/seating.h"

#include <map>
#include <memory>
#include <mutex>
#include <tuple>

namespace starhop {
namespace {

constexpr int kRowsInPoint = 4;

int HomePoint(int players, Seat seat) {
  // Four players sit as two facing pairs; other numbers are evenly spread.
  return players == 4 ? seat + seat / 2 : seat * kPointCount / players;
}

void MarkZones(const Rules& rules, SeatMap& map) {
  const int target_point = OppositePoint(map.home_point);
  const int rows = rules.marbles == 10 ? kRowsInPoint : kRowsInPoint + 1;
  map.home = Triangle(map.home_point, rows);
  map.target = Triangle(target_point, rows);
  if (rules.target_lock != TargetLock::kOff) map.holds_moves = map.target;
  if (rules.target_lock == TargetLock::kHop) map.holds_hops = map.target;
  for (const Hole hole : kHoles) {
    const Axial place = PlaceOf(hole);
    const Axial seen = Turned(place, -map.home_point);
    map.as_seen[hole] = HoleAt(seen);
    map.seen_cell[hole] = static_cast<std::uint8_t>(CellOf(HoleAt(seen)));
    map.rows_left[hole] = static_cast<std::uint8_t>(8 - seen.r);
    map.distance[hole] = static_cast<std::uint8_t>(StepsBetween(place, TipOf(target_point)));
    const bool in_a_point = StepsBetween(place, {0, 0}) > kRowsInPoint;
    if (!rules.rest_in_other_points && in_a_point && !map.home.Has(hole) && !map.target.Has(hole)) {
      map.barred.Add(hole);
    }
  }
}

void MarkLandings(SeatMap& map) {
  for (const Hole from : kHoles) {
    for (int d = 0; d < kDirectionCount; ++d) {
      const Hole to = Neighbour(Neighbour(from, d), d);
      if (to != kNoHole && map.AllowsHop(from, to)) map.landings[d].Add(to);
    }
  }
}

void MarkReach(const SeatMap& map, Heading heading, Reach& reach) {
  for (const Hole from : kHoles) {
    const auto allows = [&](Hole to) {
      return to != kNoHole && map.AllowsEnds(from, to) && map.Heads(heading, from, to);
    };
    for (const Hole to : kHoles) {
      if (ClassOf(to) == ClassOf(from) && allows(to)) reach.jump_ends[from] |= BitOf(to);
    }
    reach.steps[from].fill(from);
    int count = 0;
    for (int d = 0; d < kDirectionCount; ++d) {
      const Hole to = Neighbour(from, d);
      if (!allows(to)) continue;
      reach.step_ends[from].Add(to);
      reach.steps[from][count++] = to;
    }
    reach.most_steps = std::max(reach.most_steps, count);
  }
}

std::unique_ptr<const Seating> MakeSeating(const Rules& rules) {
  auto seating = std::make_unique<Seating>();
  seating->target_owner.fill(kMaxSeats);
  seating->targets[kMaxSeats].Add(kNoHole);
  for (Seat seat = 0; seat < rules.players; ++seat) {
    SeatMap& map = seating->seats[seat];
    map.home_point = HomePoint(rules.players, seat);
    MarkZones(rules, map);
    MarkLandings(map);
    for (int heading = 0; heading < kHeadingCount; ++heading) {
      MarkReach(map, static_cast<Heading>(heading), map.reach[heading]);
    }
    seating->targets[seat] = map.target;
    for (const Hole hole : kHoles) {
      if (map.target.Has(hole)) seating->target_owner[hole] = static_cast<std::uint8_t>(seat);
    }
  }
  return seating;
}

}  // namespace

const Seating& SeatingFor(const Rules& rules) {
  using Key = std::tuple<int, int, bool, TargetLock>;
  static std::mutex mutex;
  static auto& known = *new std::map<Key, std::unique_ptr<const Seating>>;
  const std::lock_guard lock(mutex);
  auto& seating =
      known[Key{rules.players, rules.marbles, rules.rest_in_other_points, rules.target_lock}];
  if (!seating) seating = MakeSeating(rules);
  return *seating;
}

}  // namespace starhop
