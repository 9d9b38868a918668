#include "search/alphabeta/worker.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace starhop {
namespace {

int WithBonus(int score, int bonus) {
  return IsResult(score) ? score : std::clamp(score + bonus, -kMaxLead, kMaxLead);
}

}  // namespace

Worker::Worker(const Job& job, TranspositionTable tt, TreeSearch::Memory& memory)
    : job_(job), tt_(tt), tree_(job, tt, memory) {}

// Iterative deepening.
void Worker::Run(bool is_main) {
  ScoreAtOnePly();
  while (!tree_.is_stopped() && job_.budget.AllowsDepth(depth_ + 1)) {
    if (is_main) {
      // With several lines wanted, a proven best one does not settle the others.
      if (job_.budget.IsEnough(depth_, moves_[job_.lines - 1].score, instability_)) break;
      tree_.counter().Settle();
      if (job_.on_report) job_.on_report(MakeReport());
    }
    instability_ /= 2;
    Deepen();
  }
  if (is_main) job_.budget.End();
  tree_.counter().Settle();
}

Report Worker::MakeReport() const {
  Report report{.depth = depth_,
                .selective_depth = tree_.selective_depth(),
                .hash_per_mille = tt_.PerMilleFull()};
  for (int rank = 0; rank < job_.lines; ++rank) {
    const RootMove& move = moves_[rank];
    // With more sides the rivals' moves are pruned, so only the move itself proves anything.
    const bool proven = job_.position.rules().sides() == 2 || PliesTo(move.score) == 1;
    report.lines.push_back(job_.MakeLine(move.line, WithBonus(move.score, -move.bonus), proven));
  }
  return job_.Stamped(report);
}

// Always completes, so that there is a move to play and no win in one is missed.
void Worker::ScoreAtOnePly() {
  for (std::size_t i = 0; i < job_.moves.size(); ++i) {
    RootMove& move =
        moves_.emplace_back(RootMove{.line = {job_.moves[i]}, .bonus = job_.bonuses[i]});
    move.score = SearchMove(move, 0, 1, -kInfinity, kInfinity);
  }
  std::ranges::stable_sort(moves_, std::greater(), &RootMove::score);
  for (RootMove& move : moves_) move.gap = std::min(moves_[0].score - move.score, kMaxLead);
  if (job_.race_move && !IsWin(moves_[0].score)) {
    const auto race = Find(*job_.race_move);
    if (!IsLoss(race->score)) std::rotate(moves_.begin(), race, race + 1);
  }
  depth_ = 1;
}

void Worker::Deepen() {
  RootMove previous = moves_[0];
  int done = 0;
  for (; done < job_.lines; ++done) {
    SearchLine(done, depth_ + 1);
    if (tree_.is_stopped()) break;
  }
  std::stable_sort(moves_.begin(), moves_.begin() + done,
                   [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  if (done == job_.lines) ++depth_;
  if (done == 0 && IsLoss(moves_[0].score)) {
    // The moves that there was no time for may hold a defence, so this loss says nothing.
    const auto move = Find(previous.line[0]);
    *move = std::move(previous);
    std::rotate(moves_.begin(), move, move + 1);
  }
}

std::vector<Worker::RootMove>::iterator Worker::Find(Move move) {
  return std::ranges::find(moves_, move, [](const RootMove& root) { return root.line[0]; });
}

// Finds the best of the moves from `rank` on, starting with an aspiration window round its last
// score.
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
  const bool is_racing = first->line[0] == job_.race_move;
  for (auto move = first; move != moves_.end() && best < beta; ++move) {
    const int index = static_cast<int>(move - first);
    const bool is_pruned = is_racing ? index > 0 : move->gap > widest_gap;
    if (is_pruned && !IsLoss(best)) continue;
    const int to_beat = WinsTies(move->line[0], alpha) ? alpha - 1 : alpha;
    const int score = SearchMove(*move, index, depth, to_beat, beta);
    if (tree_.is_stopped()) break;
    best = std::max(best, score);
    if (score <= to_beat) continue;
    alpha = move->score = score;
    move->line.resize(1);
    move->line.insert(move->line.end(), tree_.line().begin(), tree_.line().end());
    std::rotate(first, move, move + 1);
    if (rank == 0 && index > 0) instability_ += 100;
  }
  return best;
}

// The window and the result count the bonus, of which the tree knows nothing.
int Worker::SearchMove(const RootMove& move, int index, int depth, int alpha, int beta) {
  const int low = WithBonus(alpha, -move.bonus);
  const int high = std::max(low + 1, WithBonus(beta, -move.bonus));
  const int score = tree_.SearchRootMove(move.line[0], index, move.gap, depth, low, high);
  const int counted = WithBonus(score, move.bonus);
  return score <= low ? std::min(counted, alpha) : counted;
}

bool Worker::WinsTies(Move move, int alpha) {
  if (!IsLoss(alpha) || alpha == -kInfinity) return false;
  if (!move_when_lost_) move_when_lost_ = job_.MoveWhenLost();
  return move == *move_when_lost_;
}

}  // namespace starhop
