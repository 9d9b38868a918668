// Ratings for a chain of players, each of whom met the one before, and perhaps an anchor too.
#pragma once

#include <cmath>
#include <vector>

#include "tuning/stats/ratings.h"

namespace starhop {

inline constexpr Rating kUnrated = {.error = HUGE_VAL};

struct ChainLink {
  Rating gap = kUnrated;     // Over the player before
  Rating direct = kUnrated;  // By games against the anchor alone
};

// The weighted least-squares rating of each player. One with no known path to the anchor has none.
std::vector<Rating> RateChain(const std::vector<ChainLink>& links);

}  // namespace starhop
