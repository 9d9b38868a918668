#include "search/searchers.h"

#include <algorithm>

namespace starhop {
namespace {

// With two players MCTS beats alpha-beta up to this time a move. Beyond it no match shows a gain.
constexpr Milliseconds kQuick(10);
constexpr int kMovesPerClock = 20;
// A change of searcher clears the memory, which a short clock has no time for if it is large.
constexpr int kMostQuickHashMib = 64;

bool IsQuick(const Limits& limits) {
  const Milliseconds increment = std::clamp(limits.increment, {}, 2 * kQuick);
  return (limits.clock && *limits.clock / kMovesPerClock + increment <= kQuick) ||
         (limits.move_time && *limits.move_time <= kQuick);
}

}  // namespace

Searcher& Searchers::Ready(SearchKind kind, std::uint64_t seed) {
  Searcher* searcher = &alpha_beta_;
  if (kind == SearchKind::kMcts) searcher = &mcts_;
  if (kind == SearchKind::kGreedy) {
    greedy_.SetSeed(seed);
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

SearchKind SearchKindFor(const Settings& settings, int players, const Limits& limits,
                         int hash_mib) {
  if (settings.search != SearchKind::kAuto) return settings.search;
  if (players > 2) return SearchKind::kMcts;
  // Alpha-beta is the one to count plies, prove mates and score lines.
  const bool is_analysis = limits.depth || limits.nodes || limits.mate_plies ||
                           !limits.only.empty() || settings.lines > 1;
  const bool plays_out = IsQuick(limits) && hash_mib <= kMostQuickHashMib && !is_analysis &&
                         settings.eval != EvalKind::kClassical;
  return plays_out ? SearchKind::kMcts : SearchKind::kAlphaBeta;
}

}  // namespace starhop
