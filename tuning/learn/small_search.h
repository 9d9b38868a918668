// A teacher for self-play: a tree search of a few dozen playouts, with a value for every seat.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/random.h"
#include "tuning/learn/game_follower.h"
#include "tuning/learn/teacher.h"

namespace starhop {

// It picks moves by PUCT, as the engine's MCTS does. But a node is worth a softmax average of its
// moves, and the move to play is drawn with the same weights. So a network learns what a position
// is worth when nobody's choice among near-equal moves can be foreseen.
class SmallSearch : public Teacher {
 public:
  SmallSearch(const Evaluation& evaluation, int players, int playouts, Random& random);

  SearchedTurn At(const Position& position) override;

  // Keeps the part of the tree that follows `move`.
  void Play(Move move) override;

 private:
  static constexpr int kMostEdges = 14;
  static constexpr int kNoNode = -1;

  struct Edge {
    BySeat<int> standings;
    int lead;  // The mover's
    int visits;
    int child;
    Move move;
    bool ends_game;
  };

  struct Node {
    int visits = 0;
    int edge_count = 0;
    std::array<Edge, kMostEdges> slots;

    std::span<Edge> edges() { return std::span(slots).first(edge_count); }
  };

  using Weights = std::array<int, kMostEdges>;

  int NewNode();
  void Widen(Node& node, Heading heading, int width, int rank_margin);
  Edge Evaluate(Move move);
  void Visit(int node, int depth);
  int Select(Node& node) const;
  Weights WeightsOf(Node& node) const;
  BySeat<int> Average(Node& node) const;

  GameFollower follower_;
  int playouts_;
  Random& random_;
  Decay prior_;       // Of a move being explored, by how far it is behind the best
  Decay likelihood_;  // The same, of its being played
  std::vector<Node> nodes_;
  int root_ = kNoNode;
};

}  // namespace starhop
