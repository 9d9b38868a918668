#pragma once

#include "search/alphabeta/alphabeta.h"
#include "search/greedy.h"
#include "search/hash_memory.h"
#include "search/mcts/mcts.h"
#include "search/settings.h"

namespace starhop {

// One searcher of each kind, and the memory that they take turns to use.
class Searchers {
 public:
  HashMemory& memory() { return memory_; }

  // The one of this kind, with memory that holds nothing of another's.
  Searcher& Ready(SearchKind kind, std::uint64_t seed);

  // What the memory holds no longer applies.
  void Invalidate() { memory_user_ = nullptr; }

  void Forget();

 private:
  HashMemory memory_;
  AlphaBetaSearcher alpha_beta_;
  MctsSearcher mcts_;
  GreedySearcher greedy_;
  const Searcher* memory_user_ = nullptr;
};

// Never kAuto.
SearchKind SearchKindFor(const Settings& settings, int players, const Limits& limits, int hash_mib);

}  // namespace starhop
