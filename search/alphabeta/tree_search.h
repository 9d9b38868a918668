// Principal variation search below the root, for one thread.
//
// There are two sides: the root seat with any partners, and all its rivals together, who are taken
// to care only about its score. One side's turn costs one unit of depth. With rivals on several
// sides, most rivals play their favourite move and only a few may deviate (opponent-pruning
// paranoid search).
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "search/alphabeta/history.h"
#include "search/alphabeta/move_picker.h"
#include "search/alphabeta/transposition_table.h"
#include "search/budget.h"
#include "search/searcher.h"

namespace starhop {

class TreeSearch {
 public:
  // What a thread keeps from one search to the next: too large to set up each time.
  struct Memory {
    struct Frame {
      MovePicker::Scratch scratch;
      Move last;  // The move that led here
      int line_length;
      std::array<Move, kMaxPly> line;
    };
    History history;
    std::array<Frame, kMaxPly + 1> frames;
  };

  TreeSearch(const Job& job, TranspositionTable tt, Memory& memory);

  // The root seat's score after the root move that is tried `index`-th, from 0, and is `gap` below
  // the best at one ply. It means nothing once is_stopped(). If it is above `alpha`, line() holds
  // the moves that follow.
  int SearchRootMove(Move move, int index, int gap, int depth, int alpha, int beta);

  std::span<const Move> line() const;
  bool is_stopped() const { return counter_.is_spent(); }
  int selective_depth() const { return selective_depth_; }
  NodeCounter& counter() { return counter_; }

 private:
  // Scores are from the side to move.
  struct Node {
    int depth;
    int alpha;
    int beta;
    bool cut_node;
    int deviations;  // How many more rivals may deviate before the root seat's turn
  };

  struct Best {
    Move move = Move::Pass();  // None unless it beat alpha
    int score = -kInfinity;
  };

  template <bool kPvNode>
  bool UpdateBest(Move move, int score, Node& node, Best& best);
  template <bool kPvNode>
  int Search(Node node);
  template <bool kPvNode>
  int SearchMoves(Node node, std::uint64_t key, Move tt_move, int static_eval);
  template <bool kPvNode>
  int SearchRival(Node node, std::uint64_t key, Move tt_move);
  template <bool kPvNode>
  int SearchMove(Move move, const Node& node, int index, int reduction);
  template <bool kPvNode>
  int SearchChild(Node node);

  bool RootSideMoves() const { return evaluator_.IsRootSide(position_.turn()); }
  int ForMover(int score) const { return RootSideMoves() ? score : -score; }
  std::uint64_t Key(int deviations) const;
  Move IfPlayable(Move tt_move, bool pv_node) const;
  bool IsLateMove(const Node& node, int index) const;
  bool IsFutile(const Node& node, int gap, int static_eval) const;
  int LateMoveReduction(const Node& node, bool pv_node, int index, int gap, int deficit = 0) const;
  void StoreInTt(std::uint64_t key, const Node& node, const Best& best);
  void UpdatePv(Move move);

  const Parameters& parameters_;
  Evaluator evaluator_;
  const Position& position_;
  TranspositionTable tt_;
  Memory& memory_;
  NodeCounter counter_;
  bool multiplayer_;  // More than two sides
  std::uint64_t salt_;
  std::uint64_t root_key_;
  int selective_depth_ = 0;
};

}  // namespace starhop
