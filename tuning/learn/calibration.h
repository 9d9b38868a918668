// Fits the curve from a search's score to a chance of winning, on the games of real matches.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "engine/record.h"
#include "search/eval/chance_curve.h"
#include "tuning/learn/reporter.h"

namespace starhop {

// Scores, and how their games ended.
class Forecasts {
 public:
  // The forecasts in one tenth of the range of chances.
  struct Band {
    double count = 0;
    double forecast = 0;  // Their mean
    double outcome = 0;   // The mean of the points that were won
  };

  explicit Forecasts(const Rules& rules) : rules_(rules) {}

  void Add(int lead, int steps_left, double points);

  // Leaves out proven scores, and games that were not played to their end. So too any that reach
  // the round limit: one such stalled game has enough positions to bend the curve.
  void Add(const GameRecord& game);

  bool empty() const { return cells_.empty(); }
  const Rules& rules() const { return rules_; }

  // The most likely curve, found by small steps from `start`.
  ChanceCurve Fit(const ChanceCurve& start) const;
  std::array<Band, 10> Bands(const ChanceCurve& curve) const;

 private:
  struct Cell {
    double count = 0;
    double points = 0;
  };

  double LogLoss(const ChanceCurve& curve) const;

  Rules rules_;
  std::map<std::pair<int, int>, Cell> cells_;  // By rounded lead and steps left
};

struct Calibration {
  std::vector<std::filesystem::path> records;
  std::string plot;  // Empty for none
};

// Prints the fitted parameters, and how they and the present ones compare with the results.
absl::Status Run(const Calibration& job, Reporter& reporter);

}  // namespace starhop
