#include "search/searcher.h"

#include <utility>

#include "search/eval/chances.h"
#include "search/score.h"

namespace starhop {

Line Job::MakeLine(std::vector<Move> sequence, int score, bool proven) const {
  Line line{.moves = std::move(sequence), .centimoves = score};
  if (IsResult(score)) {
    const int sign = IsWin(score) ? 1 : -1;
    line.centimoves = sign * (kMaxLead - PliesTo(score));
    if (proven) line.mate_plies = sign * PliesTo(score);
  }
  Position end = position;
  for (const Move move : line.moves) end.Play(move);
  line.chances = ChancesOf(evaluation, position, line.centimoves, end);
  return line;
}

Report Job::Stamped(Report report) const {
  report.nodes = budget.nodes();
  report.elapsed = budget.elapsed();
  return report;
}

}  // namespace starhop
