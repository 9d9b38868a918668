// When the searchers hand over to the one-player puzzle.
#pragma once

#include <optional>
#include <vector>

#include "search/budget.h"
#include "search/report.h"

namespace starhop {

// Whether the mover has left behind every seat that still moves, with rounds enough to get home.
bool HasClearRun(const Position& position);

class Race {
 public:
  // The first move of the shortest finish that part of the budget can find, with ever wider beams.
  // None if it is too small for an answer better than a searcher's.
  std::optional<Move> BestMove(const Position& position, const Parameters& parameters,
                               Budget& budget);

 private:
  // Kept from move to move, so that a finish once found is never traded for a longer one.
  std::vector<Move> plan_;
};

// A quick choice for a lost game, which keeps the mover ready for a rival's mistake.
Move MoveTowardsHome(const Position& position, const Parameters& parameters);

// A loss that is not proven is no reason to go backwards: such a line heads for home instead.
void KeepRacingIfLost(const Position& position, const Parameters& parameters, Line& line);

}  // namespace starhop
