#include "search/alphabeta/worker.h"

#include <algorithm>
#include <functional>

namespace starhop {

Worker::Worker(const Job& job, Table table, TreeSearch::Memory& memory)
    : job_(job), table_(table), tree_(job, table, memory) {}

void Worker::Run(bool is_main) {
  ScoreAtOnePly();
  while (!tree_.is_stopped() && job_.budget.AllowsDepth(depth_ + 1)) {
    if (is_main) {
      // With several lines wanted, a proven best one does not settle the others.
      if (job_.budget.IsEnough(depth_, moves_[job_.lines - 1].score, wavering_)) break;
      tree_.meter().Settle();
      if (job_.on_report) job_.on_report(MakeReport());
    }
    wavering_ /= 2;
    for (int rank = 0; rank < job_.lines && !tree_.is_stopped(); ++rank) {
      SearchLine(rank, depth_ + 1);
    }
    std::stable_sort(moves_.begin(), moves_.begin() + job_.lines,
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
    if (!tree_.is_stopped()) ++depth_;
  }
  if (is_main) job_.budget.End();
  tree_.meter().Settle();
}

Report Worker::MakeReport() const {
  Report report{.depth = depth_,
                .selective_depth = tree_.selective_depth(),
                .hash_per_mille = table_.PerMilleFull()};
  for (int rank = 0; rank < job_.lines; ++rank) {
    const RootMove& move = moves_[rank];
    // At a bigger table the rivals' moves are pruned, so only the move itself proves anything.
    const bool proven = job_.position.players() == 2 || PliesTo(move.score) == 1;
    report.lines.push_back(job_.MakeLine(move.line, move.score, proven));
  }
  return job_.Stamped(report);
}

// Always completes, so that there is a move to play and no win in one is missed.
void Worker::ScoreAtOnePly() {
  for (const Move move : job_.moves) {
    moves_.push_back({{move}, tree_.SearchRootMove(move, 0, 0, 1, -kInfinity, kInfinity)});
  }
  std::ranges::stable_sort(moves_, std::greater(), &RootMove::score);
  for (RootMove& move : moves_) move.gap = std::min(moves_[0].score - move.score, kMaxLead);
  depth_ = 1;
}

// Finds the best of the moves from `rank` on, starting with a narrow window round its last score.
void Worker::SearchLine(int rank, int depth) {
  const int expected = moves_[rank].score;
  const bool narrow = depth >= job_.parameters.aspiration_depth && !IsResult(expected);
  int margin = narrow ? job_.parameters.aspiration_window : 2 * kInfinity;
  int alpha = std::max(expected - margin, -kInfinity);
  int beta = std::min(expected + margin, kInfinity);
  while (true) {
    const int score = SearchWindow(rank, depth, alpha, beta);
    if (tree_.is_stopped() || (score > alpha && score < beta)) return;
    margin = IsResult(score) ? 2 * kInfinity : 2 * margin;
    if (score <= alpha) {
      alpha = std::max(score - margin, -kInfinity);
    } else {
      beta = std::min(score + margin, kInfinity);
    }
  }
}

// A move that beats alpha goes to the front at once, so an unfinished iteration still counts.
int Worker::SearchWindow(int rank, int depth, int alpha, int beta) {
  int best = -kInfinity;
  const int widest_gap =
      job_.parameters.root_margin + job_.parameters.root_margin_per_depth * depth;
  const auto first = moves_.begin() + rank;
  for (auto move = first; move != moves_.end() && best < beta; ++move) {
    const int index = static_cast<int>(move - first);
    if (move->gap > widest_gap && !IsLoss(best)) continue;
    const int score = tree_.SearchRootMove(move->line[0], index, move->gap, depth, alpha, beta);
    if (tree_.is_stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    alpha = move->score = score;
    move->line.resize(1);
    move->line.insert(move->line.end(), tree_.line().begin(), tree_.line().end());
    std::rotate(first, move, move + 1);
    if (rank == 0 && index > 0) wavering_ += 100;
  }
  return best;
}

}  // namespace starhop
