// Starhop's own Elo scale, on which the greedy baseline has 1000. Its levels keep their ratings
// from release to release.
#pragma once

#include <algorithm>

namespace starhop {

inline constexpr int kFullLevel = 20;  // The full engine, which has no rating

inline constexpr int kGentlestElo = 320;
inline constexpr int kLevelZeroElo = 741;
inline constexpr int kTopElo = 3869;  // Of the last level below the full engine

constexpr int EloOfLevel(int level) {
  return kLevelZeroElo + (kTopElo - kLevelZeroElo) * level / (kFullLevel - 1);
}

constexpr int NearestLevel(double elo) {
  const double level = (elo - kLevelZeroElo) * (kFullLevel - 1) / (kTopElo - kLevelZeroElo);
  return static_cast<int>(std::clamp(level + 0.5, 0.0, kFullLevel - 1.0));
}

}  // namespace starhop
