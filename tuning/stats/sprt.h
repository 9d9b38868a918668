// The generalised sequential probability ratio test: is the gain elo0 (H0), or elo1 (H1)?
#pragma once

#include <cstdint>

#include <absl/status/status.h>

#include "tuning/stats/likelihood.h"

namespace starhop {

struct Sprt {
  enum class Model : std::uint8_t { kLogistic, kNormalized, kBayesian };
  enum class Verdict : std::uint8_t { kUndecided, kH0, kH1 };

  double elo0 = 0;
  double elo1 = 5;
  double alpha = 0.05;  // The chance of accepting H1 when H0 is true
  double beta = 0.05;   // The chance of accepting H0 when H1 is true
  Model model = Model::kLogistic;

  // "logistic", "normalized" or "bayesian".
  const char* model_name() const;

  absl::Status Check(int players) const;

  // The log-likelihood ratio of H1 to H0, and the bounds at which it decides. `games` has the
  // scores of those rounds' single games, for the draw rate that the Bayesian model needs.
  double Llr(const ScoreCounts& rounds, int players, const ScoreCounts& games = {}) const;
  double lower_bound() const;
  double upper_bound() const;
  Verdict VerdictAt(double llr) const;
};

}  // namespace starhop
