#include "search/searchers.h"

namespace starhop {

Searcher& Searchers::Ready(const Settings& settings, int players) {
  const SearchKind kind = SearchKindFor(settings, players);
  Searcher* searcher = &alpha_beta_;
  if (kind == SearchKind::kMcts) searcher = &mcts_;
  if (kind == SearchKind::kGreedy) {
    greedy_.SetSeed(settings.seed);
    searcher = &greedy_;
  }
  if (memory_user_ != searcher) memory_.Clear();
  memory_user_ = searcher;
  return *searcher;
}

void Searchers::Forget() {
  memory_.Clear();
  alpha_beta_.Forget();
  mcts_.Forget();
  greedy_.Forget();
}

SearchKind SearchKindFor(const Settings& settings, int players) {
  if (settings.search != SearchKind::kAuto) return settings.search;
  // Paranoia is right about one rival. Among several, MCTS wins the matches.
  return players == 2 ? SearchKind::kAlphaBeta : SearchKind::kMcts;
}

}  // namespace starhop
