#pragma once

#include <cstdint>
#include <mutex>
#include <vector>

#include "search/mcts/expansion.h"
#include "search/mcts/graph.h"
#include "search/searcher.h"

namespace starhop {

// The root stands outside the graph, because it keeps an edge for every move.
struct Root {
  SpinLock lock{};
  std::vector<Edge> edges;  // In the order of Job::moves. Their values count the bonuses
  std::uint64_t visits = 0;
  Edge* race = nullptr;  // That of Job::race_move

  // Null unless there is one that may still be played.
  Edge* RaceEdge(Seat side) const {
    return race != nullptr && !race->proof.IsLossFor(side) ? race : nullptr;
  }
};

// One thread's walks from the root to a new node, whose best move's evaluation it carries back up.
class Playouts {
 public:
  Playouts(const Job& job, Root& root, Graph graph, std::uint8_t generation);

  // Plays out up to `most` times through `first`, or else the root edge that PUCT picks. Returns
  // how many times it did.
  int Run(int most, Edge* first = nullptr);

  int longest() const { return longest_; }

 private:
  struct Finding {
    BySeat<int> leads{};  // Summed over the playouts. For every seat, since each picks its moves
    int playouts = 0;
    Proof proof{};
  };

  Edge& Select(std::span<Edge> edges, std::uint64_t visits) const;
  Finding Take(Edge& edge, int most, std::unique_lock<SpinLock>& guard, int bonus = 0);
  Finding Follow(const Edge& edge, int most);
  Finding Visit(int most);
  Finding Judge(Proof proof);
  void Refund(const Edge& edge, Graph::Node& node, Finding& finding) const;
  void SeekProof(Graph::Node& node);

  const Parameters& parameters_;
  std::span<const int> bonuses_;
  Root& root_;
  Graph graph_;
  std::uint8_t generation_;
  Evaluator evaluator_;
  Expansion expansion_;
  int longest_ = 0;
};

}  // namespace starhop
