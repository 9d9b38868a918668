#include "search/mcts/mcts.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "search/mcts/playout.h"

namespace starhop {
namespace {

constexpr int kPlayoutsBetweenChecks = 16;

// With the most threads, the visits under way through one edge still fit 16 bits.
constexpr int kLargestBatch = 63;

int RunBatch(Playouts& playouts, NodeCounter& counter) {
  const int count = playouts.Run(counter.credit());
  counter.Count(count);
  return count;
}

// One search: the root, and the main thread's watch over it.
class RootSearch {
 public:
  RootSearch(const Job& job, std::uint8_t generation)
      : job_(job),
        side_(job.position.side()),
        graph_(job.memory, job.evaluation.SaltAt(job.position)),
        generation_(generation),
        playouts_of_lead_(job, root_, graph_, generation) {
    root_.edges.reserve(job.moves.size());
    for (const Move move : job.moves) root_.edges.push_back({.move = move});
    ReuseEarlierSearch();
    if (job.race_move) root_.race = &*std::ranges::find(root_.edges, *job.race_move, &Edge::move);
  }

  // Every move gets a value, and with it any result that follows at once.
  void EvaluateMoves() {
    for (Edge& edge : root_.edges) playouts_of_lead_.Run(1, &edge);
    SetPriors(root_.edges, job_.parameters.prior_scale);
    job_.budget.Spend(static_cast<int>(root_.edges.size()));
  }

  void Lead() {
    Playouts& playouts = playouts_of_lead_;
    NodeCounter counter;
    counter.Start(job_.budget, kLargestBatch);
    while (!counter.is_spent() && !IsEnough(playouts.longest(), counter)) {
      for (const std::int64_t check_at = playouts_ + kPlayoutsBetweenChecks;
           playouts_ < check_at && !counter.is_spent();) {
        playouts_ += RunBatch(playouts, counter);
      }
    }
    job_.budget.End();
    counter.Settle();
    longest_ = playouts.longest();
  }

  void Help() {
    Playouts playouts(job_, root_, graph_, generation_);
    NodeCounter counter;
    for (counter.Start(job_.budget, kLargestBatch); !counter.is_spent();)
      RunBatch(playouts, counter);
    counter.Settle();
  }

  Report MakeReport() {
    std::unique_lock guard(root_.lock);
    std::vector<Edge> edges = root_.edges;
    Edge best = Best();
    guard.unlock();
    std::ranges::stable_sort(edges,
                             [&](const Edge& a, const Edge& b) { return IsBetter(a, b, side_); });
    const auto edge_of = [&](Move move) { return std::ranges::find(edges, move, &Edge::move); };
    if (best.proof.IsLossFor(side_)) {
      const auto homeward = edge_of(job_.MoveWhenLost());
      if (homeward != edges.end() && homeward->proof.plies == best.proof.plies) best = *homeward;
    }
    const auto first = edge_of(best.move);
    std::rotate(edges.begin(), first, first + 1);
    Report report{.depth = depth_,
                  .selective_depth = longest_,
                  .hash_per_mille = graph_.PerMilleFull(generation_)};
    for (int rank = 0; rank < job_.lines; ++rank) {
      report.lines.push_back(job_.MakeLine(LineFrom(edges[rank].move), ScoreOf(edges[rank]), true));
    }
    return job_.Stamped(report);
  }

 private:
  void ReuseEarlierSearch() {
    const std::uint64_t key = graph_.KeyOf(job_.position);
    Graph::Node* node = graph_.BucketOf(key).Find(key);
    if (node == nullptr) return;
    for (const Edge& old : node->edges()) {
      const auto edge = std::ranges::find(root_.edges, old.move, &Edge::move);
      if (edge == root_.edges.end()) continue;
      *edge = old;
      edge->value += BonusOf(old.move);
      root_.visits += old.visits;
    }
  }

  // Hold the root's lock.
  const Edge& Best() const {
    const Edge& best = BestOf(root_.edges, side_);
    const Edge* race = root_.RaceEdge(side_);
    // The first proof that playouts find is seldom the shortest, as the race's finish is.
    return race != nullptr && best.proof.plies != 1 ? *race : best;
  }

  bool IsEnough(int longest, NodeCounter& counter) {
    std::unique_lock guard(root_.lock);
    const Edge best = Best();
    const bool deeper = playouts_ >= next_depth_at_;
    if (deeper) SetPriors(root_.edges, job_.parameters.prior_scale);
    guard.unlock();
    if (best.proof.exists()) return true;
    if (best.move != best_move_ && depth_ > 1) instability_ = 100 + instability_ / 2;
    best_move_ = best.move;
    if (deeper) {
      ++depth_;
      instability_ /= 2;
      next_depth_at_ += next_depth_at_ / 2;
      longest_ = longest;
    }
    if (job_.budget.IsEnough(depth_, ScoreOf(best), instability_)) return true;
    if (deeper) {
      counter.Settle();
      if (job_.on_report) job_.on_report(MakeReport());
    }
    return false;
  }

  float BonusOf(Move move) const {
    return static_cast<float>(
        job_.bonuses[std::ranges::find(job_.moves, move) - job_.moves.begin()]);
  }

  int ScoreOf(const Edge& edge) const {
    if (!edge.proof.exists())
      return std::clamp<int>(std::lround(edge.value - BonusOf(edge.move)), -kMaxLead, kMaxLead);
    return edge.proof.winner() == side_ ? WinIn(edge.proof.plies) : -WinIn(edge.proof.plies);
  }

  std::vector<Move> LineFrom(Move first) const {
    std::vector<Move> line = {first};
    for (Position position = job_.position.After(first);
         !position.IsOver() && line.size() < kMaxPly; position.Play(line.back())) {
      const std::uint64_t key = graph_.KeyOf(position);
      Graph::Bucket& bucket = graph_.BucketOf(key);
      const std::lock_guard guard(bucket.lock);
      Graph::Node* node = bucket.Find(key);
      if (node == nullptr) break;
      line.push_back(BestOf(node->edges(), position.side()).move);
    }
    return line;
  }

  const Job& job_;
  Seat side_;
  Graph graph_;
  std::uint8_t generation_;
  Root root_;
  Playouts playouts_of_lead_;
  Move best_move_ = Move::Pass();
  int instability_ = 0;
  int depth_ = 1;
  int longest_ = 0;
  std::int64_t playouts_ = 0;
  std::int64_t next_depth_at_ = 4 * kPlayoutsBetweenChecks;
};

}  // namespace

Report MctsSearcher::Search(const Job& job) {
  RootSearch search(job, ++generation_);
  search.EvaluateMoves();
  job.OnEveryThread([&](int thread) { thread == 0 ? search.Lead() : search.Help(); });
  return search.MakeReport();
}

}  // namespace starhop
