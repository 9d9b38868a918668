// How a move compares with the best one.
#pragma once

#include <optional>

#include "engine/position.h"
#include "engine/review/verdict.h"
#include "search/report.h"

namespace starhop::coach {

// What the searches say of one move.
struct Prospect {
  Line line;  // Starts with the move
  // Near the end: the moves, this one included, of a way to fill the target if the rivals stood
  // still.
  std::optional<int> moves_to_fill;

  Move move() const { return line.moves[0]; }
};

struct Judgement {
  Prospect played;
  Prospect best;  // The same as `played` if the verdict is best
  Verdict verdict = Verdict::kBest;
  int loss = 0;  // In centimoves: 0 for the best, and otherwise more
};

// `chance_lost` is in thousandths, and `loss` in centimoves.
Verdict VerdictOn(int chance_lost, int loss, int sides);

// Whether the search has seen the game to its end, so that its score counts no moves.
bool SeesTheEnd(const Line& line);

// Both were searched with the same effort. If `played` turns out no worse, it is the best.
Judgement Compare(const Position& position, const Prospect& played, const Prospect& best);

}  // namespace starhop::coach
