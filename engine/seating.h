// Where each seat lives and where its marbles may go, worked out once for a rule set.
#pragma once

#include <array>
#include <cstdint>

#include "engine/board.h"
#include "engine/rules.h"

namespace starhop {

// Which moves to list. A search wants those that lose no row first, and seldom the rest.
enum class Heading : std::uint8_t { kAny, kOnward, kBackward };
inline constexpr int kHeadingCount = 3;

// The ends that the rules allow for a move from each hole, on a board where nothing is in the way.
struct Reach {
  ByHole<std::uint64_t> jump_ends{};  // In the hole's own parity class
  ByHole<HoleSet> step_ends{};
  // The same steps as a list: they come first. The rest repeat the hole itself, which is never
  // empty.
  ByHole<std::array<Hole, kDirectionCount>> steps{};
  int most_steps = 0;
};

struct SeatMap {
  int home_point = 0;
  HoleSet home;
  HoleSet target;
  HoleSet barred;                    // Where no move may end
  HoleSet holds_moves;               // A move that starts here ends here
  HoleSet holds_hops;                // A hop that starts here ends here
  ByHole<std::uint8_t> distance{};   // Steps to the target's tip
  ByHole<std::uint8_t> rows_left{};  // Rows to the target's tip
  ByHole<Hole> as_seen{};            // With the board turned to put this seat in the south
  ByHole<std::uint8_t> seen_cell{};  // The cell number of that
  std::array<HoleSet, kDirectionCount> landings{};  // Of a short jump in each direction
  std::array<Reach, kHeadingCount> reach{};

  bool AllowsHop(Hole from, Hole to) const { return !holds_hops.Has(from) || holds_hops.Has(to); }
  bool AllowsEnds(Hole from, Hole to) const {
    return from != to && !barred.Has(to) && (!holds_moves.Has(from) || holds_moves.Has(to));
  }
  bool Heads(Heading heading, Hole from, Hole to) const {
    return heading == Heading::kAny ||
           (heading == Heading::kOnward) == (rows_left[to] <= rows_left[from]);
  }
};

struct Seating {
  BySeat<SeatMap> seats;
  // The seat whose target holds each hole, or else kMaxSeats.
  ByHole<std::uint8_t> target_owner{};
  // Each seat's target, then a set that can never fill, so that the test for a win has no branch.
  std::array<HoleSet, kMaxSeats + 1> targets{};
};

// The result lives as long as the program. Safe to call from any thread.
const Seating& SeatingFor(const Rules& rules);

}  // namespace starhop
