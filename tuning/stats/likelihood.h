// The likelihood of a set of scores under a claim about their mean, with no other assumption about
// their distribution. Error bars and the SPRT both rest on it.
#pragma once

#include <cstdint>
#include <map>

namespace starhop {

// How often each score, from 0 to 1, came up in independent trials. A trial is a whole round,
// since games from one opening are not independent. For two players these are the five
// "pentanomial" counts.
using ScoreCounts = std::map<double, std::int64_t>;

std::int64_t TrialCount(const ScoreCounts& counts);

// These need at least one trial.
double MeanScore(const ScoreCounts& counts);
double ScoreVariance(const ScoreCounts& counts);

// The greatest log-likelihood among distributions with this mean, less the greatest of all.
double LogLikelihoodOfMean(const ScoreCounts& counts, double mean);

// The same among distributions whose mean is `deviations` standard deviations above `even`.
double LogLikelihoodOfLead(const ScoreCounts& counts, double even, double deviations);

// The mean on the way from the observed one to `limit` (0 or 1) at which the log-likelihood has
// fallen by `fall`.
double MeanAtFall(const ScoreCounts& counts, double fall, double limit);

// The multiple of a standard error that gives a 95% interval. Infinite below two trials.
double StudentFactor(std::int64_t trials);

}  // namespace starhop
