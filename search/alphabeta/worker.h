#pragma once

#include <optional>
#include <vector>

#include "search/alphabeta/tree_search.h"
#include "search/searcher.h"

namespace starhop {

// One thread's iterative deepening over the root moves.
class Worker {
 public:
  Worker(const Job& job, TranspositionTable tt, TreeSearch::Memory& memory);

  // The main worker reports progress and decides when the search ends.
  void Run(bool is_main);

  int depth() const { return depth_; }
  int score() const { return moves_[0].score; }
  Report MakeReport() const;

 private:
  struct RootMove {
    std::vector<Move> line;
    int score = 0;  // From the latest search that put it among the best, with its bonus
    int bonus = 0;
    int gap = 0;  // How far below the best it is at one ply
  };

  void ScoreAtOnePly();
  void Deepen();
  std::vector<RootMove>::iterator Find(Move move);
  void SearchLine(int rank, int depth);
  int SearchWindow(int rank, int depth, int alpha, int beta);
  int SearchMove(const RootMove& move, int index, int depth, int alpha, int beta);
  bool WinsTies(Move move, int alpha);

  const Job& job_;
  TranspositionTable tt_;
  TreeSearch tree_;
  std::vector<RootMove> moves_;  // Best first
  int depth_ = 0;                // The deepest iteration completed
  int instability_ = 0;
  std::optional<Move> move_when_lost_;
};

}  // namespace starhop
