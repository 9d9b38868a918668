// Counts that tell the styles apart. They use the coach's facts, of which no style knows.
#pragma once

#include <cstdint>

#include "engine/opening_maker.h"
#include "search/player.h"

namespace starhop {

struct Habits {
  int moves = 0;
  int longest = 0;  // No legal move gained more distance
  int ladders = 0;  // Left the mover a jump of four rows or more, over its own marbles alone
  int climbs = 0;   // Were such a jump, of three hops or more
  int blocks = 0;   // Cut a rival's longest jump of four rows or more by two or more
  int gifts = 0;    // Lengthened one to four rows or more

  void Count(const Position& position, Move move);
  double Percent(int Habits::*count) const { return 100.0 * this->*count / moves; }
};

// One side's player and what it has done so far.
struct Contender {
  Contender();

  Player player;
  Habits habits;
};

// Plays on from `position`, with `lone` in that seat's side and `rest` in the others. The node
// limit varies a little with the seed, as a clock's would.
Position PlayOut(Position position, Seat seat, Contender& lone, Contender& rest, int nodes,
                 std::uint64_t seed);

}  // namespace starhop
