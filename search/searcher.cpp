#include "search/searcher.h"

#include <exception>
#include <new>
#include <utility>

#include "search/eval/chances.h"
#include "search/race/race.h"
#include "search/score.h"

namespace starhop {

Line Job::MakeLine(std::vector<Move> sequence, int score, bool proven) const {
  Line line{.moves = std::move(sequence), .centimoves = score};
  Position end = position;
  for (const Move move : line.moves) end.Play(move);
  if (IsResult(score)) {
    const int sign = IsWin(score) ? 1 : -1;
    line.centimoves = sign * (kMaxLead - PliesTo(score));
    const bool is_played_out = end.IsOver() && std::ssize(line.moves) == PliesTo(score);
    // Where sides play on, a result is only about the best place that is left.
    if (proven && is_played_out && !position.rules().has_later_places())
      line.mate_plies = sign * PliesTo(score);
  }
  line.chances = ChancesOf(evaluation, position, line.centimoves, end);
  return line;
}

Move Job::MoveWhenLost() const {
  return race_move ? *race_move : MoveTowardsHome(position, parameters);
}

void Job::OnEveryThread(const std::function<void(int)>& task) const {
  std::exception_ptr failure;
  threads.Run([&](int thread) {
    try {
      task(thread);
    } catch (const std::bad_alloc&) {
      if (thread != 0) return;
      failure = std::current_exception();
      budget.End();
    }
  });
  if (failure) std::rethrow_exception(failure);
}

Report Job::Stamped(Report report) const {
  report.nodes = budget.nodes();
  report.elapsed = budget.elapsed();
  return report;
}

}  // namespace starhop
