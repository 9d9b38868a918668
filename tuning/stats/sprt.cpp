#include "tuning/stats/sprt.h"

#include <cmath>
#include <numbers>

#include "base/text.h"
#include "tuning/stats/elo.h"

namespace starhop {
namespace {

// In BayesElo's model a side wins as if it were this much weaker, and what is left is drawn.
double DrawElo(const ScoreCounts& games) {
  if (!games.contains(0) || !games.contains(1)) return 0;
  const auto total = static_cast<double>(TrialCount(games));
  return -(EloOfScore(games.at(0) / total, 2) + EloOfScore(games.at(1) / total, 2)) / 2;
}

}  // namespace

const char* Sprt::model_name() const {
  constexpr const char* kNames[] = {"logistic", "normalized", "bayesian"};
  return kNames[static_cast<int>(model)];
}

absl::Status Sprt::Check(int players) const {
  const int most = model == Model::kNormalized ? 100 : 2000;
  if (!(elo0 < elo1)) return Invalid("elo0 is ", elo0, "; expected less than elo1, ", elo1);
  if (elo0 < -most || elo1 > most) return Invalid("elo0 and elo1 must be within ", most, " of 0");
  if (!(alpha > 0 && beta > 0 && alpha + beta < 1)) {
    return Invalid("alpha is ", alpha, " and beta ", beta,
                   "; expected both above 0, with a sum below 1");
  }
  if (model != Model::kLogistic && players != 2) {
    return Invalid("model=", model_name(), " is defined for two players only");
  }
  return absl::OkStatus();
}

double Sprt::Llr(const ScoreCounts& rounds, int players, const ScoreCounts& games) const {
  if (TrialCount(rounds) == 0) return 0;
  const auto log_likelihood = [&](double elo) {
    if (model == Model::kLogistic) return LogLikelihoodOfMean(rounds, ScoreOfElo(elo, players));
    if (model == Model::kBayesian) {
      const double draw_elo = DrawElo(games);
      return LogLikelihoodOfMean(
          rounds, (ScoreOfElo(elo - draw_elo, 2) + ScoreOfElo(elo + draw_elo, 2)) / 2);
    }
    // Normalized Elo is defined on one game's deviation, and a round is two games.
    return LogLikelihoodOfLead(rounds, 0.5, elo * std::numbers::sqrt2 * std::numbers::ln10 / 800);
  };
  return log_likelihood(elo1) - log_likelihood(elo0);
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }

double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

Sprt::Verdict Sprt::VerdictAt(double llr) const {
  if (llr >= upper_bound()) return Verdict::kH1;
  return llr <= lower_bound() ? Verdict::kH0 : Verdict::kUndecided;
}

}  // namespace starhop
