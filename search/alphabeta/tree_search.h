// Principal variation search below the root, for one thread.
//
// There are two sides: the root seat, and all its rivals together, who are taken to care only
// about its score. One side's turn costs one unit of depth. At a table of three or more, most
// rivals play their favourite move and only a few may deviate (opponent-pruning paranoid search).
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

  TreeSearch(const Job& job, Table table, Memory& memory);

  // The root seat's score after the root move that is tried `index`-th, from 0, and is `gap` below
  // the best at a glance. It means nothing once is_stopped(). If it is above `alpha`, line() holds
  // the moves that follow.
  int SearchRootMove(Move move, int index, int gap, int depth, int alpha, int beta);

  std::span<const Move> line() const;
  bool is_stopped() const { return meter_.is_spent(); }
  int selective_depth() const { return selective_depth_; }
  Meter& meter() { return meter_; }

 private:
  // Scores are from the side to move.
  struct Node {
    int depth;
    int alpha;
    int beta;
    bool expects_cutoff;
    int deviations;  // How many more rivals may deviate before the root seat's turn
  };

  struct Best {
    Move move = Move::Pass();  // None unless it beat alpha
    int score = -kInfinity;
  };

  template <bool kMainLine>
  bool Cuts(Move move, int score, Node& node, Best& best);
  template <bool kMainLine>
  int Search(Node node);
  template <bool kMainLine>
  int SearchMoves(Node node, std::uint64_t key, Move known, int standing);
  template <bool kMainLine>
  int SearchRival(Node node, std::uint64_t key, Move known);
  template <bool kMainLine>
  int Try(Move move, const Node& node, int index, int reduction);
  template <bool kMainLine>
  int Descend(Node node);

  bool IsRootSeat() const { return position_.turn() == evaluator_.root_seat(); }
  int ForMover(int score) const { return IsRootSeat() ? score : -score; }
  std::uint64_t Key(int deviations) const;
  Move IfPlayable(Move known, bool main_line) const;
  bool IsLate(const Node& node, int index, int gap, int standing) const;
  int Reduction(const Node& node, bool main_line, int index, int gap, int deficit = 0) const;
  void Remember(std::uint64_t key, const Node& node, const Best& best);
  void ExtendLine(Move move);

  const Parameters& parameters_;
  Evaluator evaluator_;
  const Position& position_;
  Table table_;
  Memory& memory_;
  Meter meter_;
  bool crowded_;  // More than two players
  std::uint64_t salt_;
  std::uint64_t root_key_;
  int selective_depth_ = 0;
};

}  // namespace starhop
