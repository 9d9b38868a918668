// What can be read off the board. Rows are counted towards the target of the seat concerned.
#pragma once

#include <optional>
#include <vector>

#include "engine/position.h"
#include "engine/route.h"

namespace starhop::coach {

// A move as it would be seen on the board.
struct Path {
  Seat seat = 0;
  Move move = Move::Pass();
  int rows = 0;  // Gained; negative if lost
  Route route;
  std::vector<Hole> stones;  // The marbles jumped, in order

  int jumps() const { return static_cast<int>(stones.size()); }
  bool JumpsOver(Hole hole) const;
  bool LandsOn(Hole hole) const;
};

int RowsGained(const SeatMap& map, Move move);

// `move` must be legal for `seat`, were it that seat's turn.
Path PathOf(Position position, Seat seat, Move move);

// The side that has won, if the game is over and was played for first place alone.
std::optional<Seat> WinnerOf(const Position& position);

// The moves that `seat` would have, were it its turn. None if the game ends before that turn.
std::vector<Move> MovesAhead(const Position& position, Seat seat);

// Of those, the jump that gains the most rows, leaving out the marble on `except`. If there is none
// that gains, a pass of no rows.
Path LongestJump(const Position& position, Seat seat, Hole except = kNoHole);

// Of those, one that wins the game for the side of `seat`.
std::optional<Path> WinAhead(const Position& position, Seat seat);

// A seat's rearmost marble, where it has lost touch with the rest.
struct Straggler {
  int rows_left = 0;
  int behind_all = 0;   // Rows to the next marble; 0 if another is as far back
  int behind_half = 0;  // At least half the marbles are this many rows ahead
  bool is_alone() const { return behind_all >= 2; }
};
std::optional<Straggler> StragglerOf(const Position& position, Seat seat);

// Half holes between `hole` and the line from the tip of the seat's home to that of its target.
int OffCentre(const SeatMap& map, Hole hole);

// The holes of a seat's target, in the order of the board.
std::vector<Hole> TargetHoles(const SeatMap& map);

}  // namespace starhop::coach
