#include "tuning/stats/likelihood.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include <boost/math/distributions/students_t.hpp>
#include <boost/math/tools/toms748_solve.hpp>

namespace starhop {
namespace {

struct Bin {
  double score = 0;
  double count = 0;
  double gap = 0;     // The claim holds if the mean of these is zero
  double chance = 0;  // Under the claim
};

// A sweep and a whitewash are always possible, seen or not. A trace of each lets the claim put
// weight there, so that a few equal scores are not taken for certainty.
std::vector<Bin> BinsOf(const ScoreCounts& counts) {
  constexpr double kTrace = 1e-3;
  std::vector<Bin> bins = {{0, kTrace}, {1, kTrace}};
  for (const auto& [score, count] : counts) {
    if (count > 0) bins.push_back({score, static_cast<double>(count)});
  }
  return bins;
}

// Where `function` crosses zero, or the end at which it comes nearest.
template <class Function>
double Root(const Function& function, double low, double high) {
  const double at_low = function(low), at_high = function(high);
  if ((at_low > 0) == (at_high > 0)) return std::abs(at_low) < std::abs(at_high) ? low : high;
  std::uintmax_t steps = 100;
  const auto [from, to] = boost::math::tools::toms748_solve(
      function, low, high, at_low, at_high, boost::math::tools::eps_tolerance<double>(46), steps);
  return (from + to) / 2;
}

// Sets the likeliest chances that meet the claim, which by Lagrange are the observed ones divided
// by 1 + tilt * gap, and returns their log-likelihood.
double Tilt(std::vector<Bin>& bins) {
  const auto [least, most] = std::ranges::minmax(bins, {}, &Bin::gap);
  if (least.gap >= 0 || most.gap <= 0) return -std::numeric_limits<double>::infinity();
  const auto mean_gap = [&](double tilt) {
    double sum = 0;
    for (const Bin& bin : bins) sum += bin.count * bin.gap / (1 + tilt * bin.gap);
    return sum;
  };
  constexpr double kInside = 1 - 1e-13;
  const double tilt = Root(mean_gap, -kInside / most.gap, -kInside / least.gap);
  double total = 0, log_likelihood = 0;
  for (Bin& bin : bins) {
    total += bin.chance = bin.count / (1 + tilt * bin.gap);
    log_likelihood -= bin.count * std::log1p(tilt * bin.gap);
  }
  for (Bin& bin : bins) bin.chance /= total;
  return log_likelihood;
}

}  // namespace

std::int64_t TrialCount(const ScoreCounts& counts) {
  std::int64_t trials = 0;
  for (const auto& [score, count] : counts) trials += count;
  return trials;
}

double MeanScore(const ScoreCounts& counts) {
  double sum = 0;
  for (const auto& [score, count] : counts) sum += score * count;
  return sum / TrialCount(counts);
}

double ScoreVariance(const ScoreCounts& counts) {
  const double mean = MeanScore(counts);
  double sum = 0;
  for (const auto& [score, count] : counts) sum += (score - mean) * (score - mean) * count;
  return sum / TrialCount(counts);
}

double LogLikelihoodOfMean(const ScoreCounts& counts, double mean) {
  std::vector<Bin> bins = BinsOf(counts);
  for (Bin& bin : bins) bin.gap = bin.score - mean;
  return Tilt(bins);
}

// The claim is not linear in the chances, so it is linearised about each solution in turn.
double LogLikelihoodOfLead(const ScoreCounts& counts, double even, double deviations) {
  std::vector<Bin> bins = BinsOf(counts);
  for (Bin& bin : bins) bin.chance = 1.0 / bins.size();
  double log_likelihood = 1;
  for (int pass = 0; pass < 100; ++pass) {
    double mean = 0, square = 0;
    for (const Bin& bin : bins) {
      mean += bin.chance * bin.score;
      square += bin.chance * bin.score * bin.score;
    }
    const double deviation = std::sqrt(std::max(square - mean * mean, 1e-12));
    for (Bin& bin : bins) {
      const double spread = (bin.score - mean) * (bin.score - mean) / deviation;
      bin.gap = bin.score - even - deviations * (deviation + spread) / 2;
    }
    const double before = std::exchange(log_likelihood, Tilt(bins));
    if (std::isinf(log_likelihood) || std::abs(log_likelihood - before) < 1e-7) break;
  }
  return log_likelihood;
}

double MeanAtFall(const ScoreCounts& counts, double fall, double limit) {
  constexpr double kEdge = 1e-12;
  const double mean = std::clamp(MeanScore(counts), kEdge, 1 - kEdge);
  const double end = std::clamp(limit, kEdge, 1 - kEdge);
  const auto excess = [&](double claim) { return LogLikelihoodOfMean(counts, claim) + fall; };
  if (mean == end || excess(end) >= 0) return limit;
  return Root(excess, std::min(mean, end), std::max(mean, end));
}

double StudentFactor(std::int64_t trials) {
  if (trials < 2) return std::numeric_limits<double>::infinity();
  return quantile(boost::math::students_t(static_cast<double>(trials - 1)), 0.975);
}

}  // namespace starhop
