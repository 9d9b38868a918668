#include "tuning/stats/chain_ratings.h"

namespace starhop {
namespace {

Rating Shifted(Rating rating, Rating gap, int direction) {
  return {rating.elo + direction * gap.elo, std::hypot(rating.error, gap.error)};
}

// Two independent measurements of one rating.
Rating Pooled(Rating a, Rating b) {
  if (!a.is_known()) return b;
  if (!b.is_known()) return a;
  const double spread = std::hypot(a.error, b.error);
  return {std::lerp(a.elo, b.elo, std::pow(a.error / spread, 2)), a.error * b.error / spread};
}

}  // namespace

std::vector<Rating> RateChain(const std::vector<ChainLink>& links) {
  std::vector<Rating> ratings;
  Rating from_below = kUnrated;
  for (const ChainLink& link : links) {
    from_below = Pooled(Shifted(from_below, link.gap, +1), link.direct);
    ratings.push_back(from_below);
  }
  Rating from_above = kUnrated;
  for (std::size_t i = links.size(); i-- > 0;) {
    ratings[i] = Pooled(ratings[i], from_above);
    from_above = Shifted(Pooled(from_above, links[i].direct), links[i].gap, -1);
  }
  return ratings;
}

}  // namespace starhop
