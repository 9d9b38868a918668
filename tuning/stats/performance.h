// A rating from rounds against opponents of known ratings.
#pragma once

#include <vector>

namespace starhop {

struct Performance {
  double elo = 0;
  double low = 0;  // The 95% interval
  double high = 0;
  double surely_above = 0;  // Bounds that still hold when they are tested after every round
  double surely_below = 0;
  double slope = 1;  // The Elo that the scores show for each Elo of the opponents' scale

  double error() const { return (high - low) / 2; }
};

// A round's expected score is logistic in the gap between the ratings. How steeply depends on the
// game and on the engine, so the slope is fitted too. The posterior of both is kept on a grid.
class PerformanceFit {
 public:
  // The rating is from `least` to `most`. A round has one game for each of the sides, and each
  // scores the share of its rivals that the engine has beaten.
  PerformanceFit(double least, double most, int sides);

  void AddRound(double opponent, double score);
  const Performance& estimate() const { return estimate_; }

 private:
  struct Round {
    double opponent, score;
  };

  double Dispersion() const;
  Performance Posterior(double dispersion) const;

  std::vector<double> ratings_, slopes_;
  std::vector<double> log_likelihoods_;  // By rating, then slope, as if a round were one coin toss
  double usual_dispersion_;
  std::vector<Round> rounds_;
  Performance estimate_;
};

}  // namespace starhop
