// Rating differences from scores, with any number of players.
#pragma once

#include "tuning/stats/likelihood.h"

namespace starhop {

// A seat's chance of winning is its strength, 10^(Elo/400), over the total of all seats. These
// convert for one engine among copies of another, and for two players are the usual logistic curve.
double ScoreOfElo(double elo, int players);
double EloOfScore(double score, int players);

struct EloEstimate {
  double elo = 0;  // Infinite after a score of all or nothing
  double low = 0;  // The 95% interval
  double high = 0;
  double superiority = 0.5;  // The confidence that the true difference is above zero

  // Half the interval's width.
  double error() const { return (high - low) / 2; }
};

// The interval holds the means that a likelihood-ratio test would not reject. Over many rounds it
// is the usual two standard errors, and it stays sound for few rounds and for lopsided scores.
EloEstimate EstimateElo(const ScoreCounts& rounds, int players);

// Whether `one` is above `other` by more than the error of their difference.
bool IsClearlyAbove(const EloEstimate& one, const EloEstimate& other);

}  // namespace starhop
