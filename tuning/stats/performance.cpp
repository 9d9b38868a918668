#include "tuning/stats/performance.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "tuning/stats/elo.h"

namespace starhop {
namespace {

constexpr double kRatingStep = 5;

// The slope's prior is log-normal. Its grid has this many steps each way, of 0.4 deviations.
constexpr int kSlopeSteps = 7;
constexpr double kSlopeStep = 0.4;

// Until there are more rounds than this, the scatter of the scores is mostly taken from theory.
constexpr double kPriorRounds = 15;

double DeviationsAt(std::size_t slope) {
  return (static_cast<int>(slope) - kSlopeSteps) * kSlopeStep;
}

}  // namespace

PerformanceFit::PerformanceFit(double least, double most, int sides)
    : usual_dispersion_((sides + 1.0) / (3.0 * (sides - 1) * sides)) {
  for (int step = 0; least + step * kRatingStep <= most; ++step)
    ratings_.push_back(least + step * kRatingStep);
  // The scale was measured with two sides. With more, luck counts for more.
  const double median = sides == 2 ? 0.95 : 0.55, spread = sides == 2 ? 0.2 : 0.45;
  for (std::size_t slope = 0; slope <= 2 * std::size_t{kSlopeSteps}; ++slope)
    slopes_.push_back(median * std::exp(spread * DeviationsAt(slope)));
  log_likelihoods_.resize(ratings_.size() * slopes_.size());
  estimate_ = Posterior(usual_dispersion_);
}

void PerformanceFit::AddRound(double opponent, double score) {
  rounds_.push_back({opponent, score});
  auto cell = log_likelihoods_.begin();
  for (const double rating : ratings_) {
    for (const double slope : slopes_) {
      const double logit = slope * (rating - opponent) * std::log(10.0) / 400;
      *cell++ += score * logit - std::log1p(std::exp(logit));
    }
  }
  estimate_ = Posterior(Dispersion());
}

// The variance of a round's score, as a share of one coin toss's.
double PerformanceFit::Dispersion() const {
  double tosses = kPriorRounds / 4, squares = tosses * usual_dispersion_;
  for (const auto& [opponent, score] : rounds_) {
    const double expected = ScoreOfElo(estimate_.slope * (estimate_.elo - opponent), 2);
    tosses += expected * (1 - expected);
    squares += (score - expected) * (score - expected);
  }
  return squares / tosses;
}

Performance PerformanceFit::Posterior(double dispersion) const {
  const double peak = std::ranges::max(log_likelihoods_);
  std::vector<double> below(ratings_.size());  // The mass up to each rating
  double slope_sum = 0;
  for (std::size_t cell = 0; cell < log_likelihoods_.size(); ++cell) {
    const std::size_t slope = cell % slopes_.size();
    const double mass = std::exp((log_likelihoods_[cell] - peak) / dispersion -
                                 DeviationsAt(slope) * DeviationsAt(slope) / 2);
    below[cell / slopes_.size()] += mass;
    slope_sum += mass * slopes_[slope];
  }
  std::partial_sum(below.begin(), below.end(), below.begin());
  const auto quantile = [&](double share) {
    return ratings_[std::ranges::lower_bound(below, share * below.back()) - below.begin()];
  };
  return {.elo = quantile(0.5),
          .low = quantile(0.025),
          .high = quantile(0.975),
          .surely_above = quantile(0.001),
          .surely_below = quantile(0.999),
          .slope = slope_sum / below.back()};
}

}  // namespace starhop
