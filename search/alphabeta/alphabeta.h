#pragma once

#include <memory>
#include <vector>

#include "search/alphabeta/tree_search.h"
#include "search/searcher.h"

namespace starhop {

// Lazy SMP: every thread runs the same search, and they help each other through the table.
class AlphaBetaSearcher final : public Searcher {
 public:
  Report Search(const Job& job) override;
  void Forget() override;

 private:
  std::vector<std::unique_ptr<TreeSearch::Memory>> memories_;  // One a thread
  unsigned generation_ = 0;
};

}  // namespace starhop
