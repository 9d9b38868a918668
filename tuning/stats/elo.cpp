#include "tuning/stats/elo.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace starhop {

double ScoreOfElo(double elo, int players) {
  return 1 / (1 + (players - 1) * std::pow(10, -elo / 400));
}

double EloOfScore(double score, int players) {
  return 400 * std::log10((players - 1) * score / (1 - score));
}

EloEstimate EstimateElo(const ScoreCounts& rounds, int players) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  EloEstimate estimate{.low = -kInfinity, .high = kInfinity};
  const std::int64_t trials = TrialCount(rounds);
  if (trials == 0) return estimate;

  const double mean = MeanScore(rounds), even = 1.0 / players;
  estimate.elo = EloOfScore(mean, players);
  const double peak = mean > 0 && mean < 1 ? LogLikelihoodOfMean(rounds, mean) : 0;
  const double fall_at_even = std::max(peak - LogLikelihoodOfMean(rounds, even), 0.0);
  estimate.superiority = std::erfc(std::copysign(std::sqrt(fall_at_even), even - mean)) / 2;
  if (trials == 1) return estimate;

  const double fall = std::pow(StudentFactor(trials), 2) / 2;
  estimate.low = EloOfScore(MeanAtFall(rounds, fall, 0), players);
  estimate.high = EloOfScore(MeanAtFall(rounds, fall, 1), players);
  return estimate;
}

// After a score of all or nothing an estimate is infinite, and its bound stands in.
bool IsClearlyAbove(const EloEstimate& one, const EloEstimate& other) {
  return one.low > other.high ||
         one.elo - other.elo > std::hypot(one.elo - one.low, other.high - other.elo);
}

}  // namespace starhop
