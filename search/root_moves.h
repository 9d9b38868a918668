// Between the moves that a caller asks about, and those that a searcher is given.
#pragma once

#include <vector>

#include "engine/position.h"
#include "search/report.h"

namespace starhop {

// In a position that is its own mirror image, a move and its image are searched as one.
class RootMoves {
 public:
  // Where a move and its image are both `asked`, the earlier is reported first.
  RootMoves(const Position& position, std::vector<Move> asked);

  const std::vector<Move>& to_search() const { return to_search_; }

  // The one of `move` and its image that is searched.
  Move Searched(Move move) const;

  // Turns lines that start with the searched moves into lines for the asked ones.
  std::vector<Line> AsAsked(const std::vector<Line>& searched) const;

 private:
  bool is_symmetric_;
  std::vector<Move> asked_;
  std::vector<Move> to_search_;
};

// Leaves the first line, which is the move to play, and puts the others in falling order below it.
// A move that was searched less may seem better than the first, and then takes its score.
void OrderLines(std::vector<Line>& lines);

}  // namespace starhop
