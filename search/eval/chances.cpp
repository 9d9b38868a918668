#include "search/eval/chances.h"

#include <cmath>
#include <numeric>

#include "search/eval/chance_curve.h"

namespace starhop {
namespace {

// The chances of the sides alone, where they no longer depend on the score.
std::optional<Chances> SettledChances(const Position& root, int lead, const Position& end) {
  const auto certain = [](std::optional<Seat> winner) {
    Chances chances;
    (winner ? chances.win[*winner] : chances.draw) = 1000;
    return chances;
  };
  const std::optional<Outcome> outcome = end.outcome();
  if (!root.FinishedSides().empty()) {
    // In the last round a rival may yet share first place, which the line shows if it is long
    // enough.
    return certain(outcome ? outcome->winner : end.OutcomeByDistance().winner);
  }
  if (root.rules().has_later_places()) {
    return lead > 0 && StandsForResult(lead) ? std::optional(certain(root.side())) : std::nullopt;
  }
  if (outcome && (outcome->winner ? StandsForResult(lead) : lead == 0))
    return certain(outcome->winner);
  return std::nullopt;
}

Chances ChancesOfSides(const Evaluation& evaluation, const Position& root, int lead,
                       const Position& end) {
  if (const std::optional<Chances> settled = SettledChances(root, lead, end)) return *settled;
  const Rules& rules = root.rules();
  const Seat side = root.side();
  const int sides = rules.sides();
  const ChanceCurve curve = CurveFor(evaluation.network(), rules.players, evaluation.parameters());
  const auto chance = [&, steps_left = root.LeadersStepsLeft()](int of_lead) {
    return curve.ChanceOf(of_lead, steps_left, sides);
  };
  Chances chances;
  if (root.ccp_draws() || (rules.play_on == PlayOn::kRound && sides == 2)) {
    const int win = static_cast<int>(std::lround(1000 * chance(lead - kDrawMargin)));
    const int no_loss = static_cast<int>(std::lround(1000 * chance(lead + kDrawMargin)));
    chances.win[side] = win;
    chances.win[1 - side] = 1000 - no_loss;
    chances.draw = no_loss - win;
    return chances;
  }
  BySeat<int> leads{};
  if (rules.has_later_places()) {
    // The score is about every place, and a chance only about the first.
    leads = SideScorer(root, evaluation.parameters(), evaluation.rival_blend())
                .Leads(Evaluator(evaluation, end).Standings(), /*for_places=*/false);
    lead = leads[side];
  } else if (sides > 2) {
    leads = Evaluator(evaluation, end).Leads();
  }
  BySeat<double> weights{};
  for (Seat rival = 0; rival < sides; ++rival) {
    if (rival != side) weights[rival] = chance(leads[rival]);
  }
  // Each takes its share of what is left, so that rounding cannot change the total.
  chances.win[side] = static_cast<int>(std::lround(1000 * chance(lead)));
  int left = 1000 - chances.win[side];
  for (Seat rival = 0; rival < sides; ++rival) {
    if (rival == side) continue;
    const double weight_left = std::accumulate(weights.begin() + rival, weights.end(), 0.0);
    chances.win[rival] = static_cast<int>(std::lround(left * weights[rival] / weight_left));
    left -= chances.win[rival];
  }
  return chances;
}

}  // namespace

Chances ChancesOf(const Evaluation& evaluation, const Position& root, int lead,
                  const Position& end) {
  Chances chances = ChancesOfSides(evaluation, root, lead, end);
  for (Seat seat = 0; seat < root.players(); ++seat)
    chances.win[seat] = chances.win[root.rules().SideOf(seat)];
  return chances;
}

}  // namespace starhop
