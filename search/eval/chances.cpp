#include "search/eval/chances.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>

namespace starhop {

double ChanceOf(int lead, int steps_left, int players, const Parameters& parameters) {
  const double scale =
      parameters.chance_scale + parameters.chance_scale_per_step * steps_left / 100.0;
  const double log_odds = std::clamp((lead + parameters.chance_bias) / scale, -30.0, 30.0);
  return 1 / (1 + (players - 1) * std::exp(-log_odds));
}

Chances ChancesOf(const Evaluation& evaluation, const Position& root, int lead,
                  const Position& end) {
  const Seat seat = root.turn();
  Chances chances;
  const int players = end.players();
  if (const std::optional<Outcome> outcome = end.outcome()) {
    if (!outcome->winner && lead == 0) return {.draw = 1000};
    if (outcome->winner && StandsForResult(lead)) {
      chances.win[*outcome->winner] = 1000;
      return chances;
    }
  }
  const auto chance = [&, steps_left = root.LeadersStepsLeft()](int of_lead) {
    return ChanceOf(of_lead, steps_left, players, evaluation.parameters());
  };
  if (root.ccp_draws()) {
    const int win = static_cast<int>(std::lround(1000 * chance(lead - kCcpDrawMargin)));
    const int no_loss = static_cast<int>(std::lround(1000 * chance(lead + kCcpDrawMargin)));
    chances.win[seat] = win;
    chances.win[1 - seat] = 1000 - no_loss;
    chances.draw = no_loss - win;
    return chances;
  }
  const BySeat<int> leads = players == 2 ? BySeat<int>{} : Evaluator(evaluation, end).Leads();
  BySeat<double> weights{};
  for (Seat rival = 0; rival < players; ++rival) {
    if (rival != seat) weights[rival] = chance(leads[rival]);
  }
  // Each takes its share of what is left, so that rounding cannot change the total.
  chances.win[seat] = static_cast<int>(std::lround(1000 * chance(lead)));
  int left = 1000 - chances.win[seat];
  for (Seat rival = 0; rival < players; ++rival) {
    if (rival == seat) continue;
    const double weight_left = std::accumulate(weights.begin() + rival, weights.end(), 0.0);
    chances.win[rival] = static_cast<int>(std::lround(left * weights[rival] / weight_left));
    left -= chances.win[rival];
  }
  return chances;
}

}  // namespace starhop
