// Which of a node's moves get edges: a few at first, and more as it is visited.
#pragma once

#include "search/eval/evaluator.h"
#include "search/mcts/graph.h"

namespace starhop {

// Each call is for the node of the evaluator's present position.
class Expansion {
 public:
  Expansion(Evaluator& evaluator, const Parameters& parameters)
      : evaluator_(evaluator), parameters_(parameters) {}

  // Gives a new node its first edges, and returns the standings after the best of them, or for a
  // forecast their mean.
  BySeat<int> Open(Graph::Node& node);

  // Whenever a node's visits have doubled its priors follow its values, and now and then it looks
  // further down the policy's order (progressive widening).
  void Review(Graph::Node& node) {
    if (node.visits >> node.reviews >= static_cast<std::uint64_t>(parameters_.widen_visits)) {
      Revise(node);
    }
  }

  // For a node whose edges all lose. The one that resists longest stays to speak for them, and the
  // others make room for the next moves. False if there is none.
  bool ReplaceLosers(Graph::Node& node);

 private:
  void Revise(Graph::Node& node);
  void Widen(Graph::Node& node, int width, int margin);
  void UpdatePriors(Graph::Node& node);
  Edge Evaluate(Move move, BySeat<int>* standings_after = nullptr);

  Evaluator& evaluator_;
  const Parameters& parameters_;
  RankedBuffer ranked_;
};

}  // namespace starhop
