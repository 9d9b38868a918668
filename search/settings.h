#pragma once

#include <cstdint>

#include "search/levels/strength.h"
#include "search/limits.h"

namespace starhop {

enum class SearchKind : std::uint8_t { kAuto, kAlphaBeta, kMcts, kGreedy };
enum class EvalKind : std::uint8_t { kAuto, kNetwork, kClassical };

// The choices that cost nothing to change between searches.
struct Settings {
  SearchKind search = SearchKind::kAuto;
  EvalKind eval = EvalKind::kAuto;
  int lines = 1;
  Milliseconds move_overhead{10};
  std::uint64_t seed = 0;  // 0 takes one from the clock
  Strength strength;
  bool varies = false;  // The full engine chooses among near-equal opening moves
};

inline std::uint64_t SeedOrClock(std::uint64_t seed) {
  return seed != 0 ? seed : Clock::now().time_since_epoch().count();
}

}  // namespace starhop
