#include "tuning/match/reports/summary.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "base/text.h"
#include "engine/rating_scale.h"

namespace starhop::match {
namespace {

std::string SeatShares(const BySeat<Tally>& seats, int players) {
  std::vector<std::string> shares(players);
  for (Seat seat = 0; seat < players; ++seat) {
    shares[seat] = absl::StrFormat("%c %.1f%%", SeatLetter(seat), 100 * seats[seat].score());
  }
  return absl::StrJoin(shares, ", ");
}

std::string PercentOfBound(const SprtState& sprt) {
  return Decimal(100 * sprt.llr /
                 (sprt.llr < 0 ? -sprt.test.lower_bound() : sprt.test.upper_bound()));
}

std::vector<std::string> DuelLines(const Standings& standings) {
  const EloEstimate estimate = standings.Elo();
  std::string detail = absl::StrFormat("Rounds: %d, 95%% interval: %s to %s", standings.rounds(),
                                       Decimal(estimate.low), Decimal(estimate.high));
  if (HasGamePairs(standings)) {
    absl::StrAppendFormat(&detail, ", Ptnml(0-2): [%s]",
                          absl::StrJoin(Pentanomial(standings.pairings()[0]), ", "));
  } else {
    absl::StrAppendFormat(&detail, ", even score: %.3f", 1.0 / standings.contenders());
  }
  std::vector<std::string> lines = {EloLine(standings), detail};
  if (standings.sprt()) lines.push_back(SprtLine(*standings.sprt()));
  return lines;
}

std::vector<std::string> TableLines(const Standings& standings) {
  int width = 12;
  for (const EngineStanding& engine : standings.engines()) {
    width = std::max<int>(width, std::ssize(PlainAscii(engine.name)));
  }
  std::vector<std::string> lines = {absl::StrFormat("Rank %-*s %8s %7s %8s %9s %7s %7s", width,
                                                    "Name", "Elo", "+/-", "Games", "Points",
                                                    "Score", "Draw")};
  const std::vector<Rating> ratings = standings.Ratings();
  for (const int index : Ranking(ratings)) {
    const auto& [name, total, by_seat, forfeits] = standings.engines()[index];
    const std::string padding(width - PlainAscii(name).size(), ' ');
    lines.push_back(absl::StrFormat(
        "%4d %s%s %8s %7s %8d %9.1f %6.1f%% %6.1f%%", lines.size(), name, padding,
        Decimal(ratings[index].elo), Decimal(ratings[index].error), total.games(), total.points(),
        100 * total.score(), 100.0 * total.draws / std::max<std::int64_t>(total.games(), 1)));
  }
  return lines;
}

}  // namespace

std::string Decimal(double value, int places) {
  std::string text = absl::StrFormat("%.*f", places, value);
  if (text[0] == '-' && text.find_first_not_of("-0.") == text.npos) text.erase(0, 1);
  return text;
}

std::string ScoreLine(const Standings& standings, const PairingStanding& pairing) {
  const Tally& total = pairing.total;
  return absl::StrFormat("Score of %s vs %s: %d - %d - %d  [%.3f] %d",
                         standings.engines()[pairing.first].name,
                         standings.engines()[pairing.second].name, total.wins, total.losses,
                         total.draws, total.score(), total.games());
}

std::string EloLine(const Standings& standings) {
  const EloEstimate estimate = standings.Elo();
  const Tally& total = standings.pairings()[0].total;
  return absl::StrFormat("Elo difference: %s +/- %s, LOS: %.1f %%, DrawRatio: %.1f %%",
                         Decimal(estimate.elo), Decimal(estimate.error()),
                         100 * estimate.superiority,
                         100.0 * total.draws / std::max<std::int64_t>(total.games(), 1));
}

std::string SprtLine(const SprtState& sprt) {
  const double lower = sprt.test.lower_bound(), upper = sprt.test.upper_bound();
  const char* verdict = sprt.verdict == Sprt::Verdict::kH1   ? " - H1 was accepted"
                        : sprt.verdict == Sprt::Verdict::kH0 ? " - H0 was accepted"
                                                             : "";
  return absl::StrFormat("SPRT: llr %s (%s%%), lbound %.2f, ubound %.2f%s", Decimal(sprt.llr, 2),
                         PercentOfBound(sprt), lower, upper, verdict);
}

std::string RatingLine(const RatingRun& rating) {
  if (rating.history().empty()) return "Rating: unknown until a round is whole";
  if (rating.verdict() == RatingRun::Verdict::kAboveScale) {
    return absl::StrFormat(
        "Rating: above %d, which is level %d and the top of the scale; play a match against the "
        "full engine",
        kTopElo, kFullLevel - 1);
  }
  if (rating.verdict() == RatingRun::Verdict::kBelowScale) {
    return absl::StrFormat(
        "Rating: below %d, which is the gentlest opponent and the bottom of the scale",
        kGentlestElo);
  }
  const Performance& found = rating.estimate();
  const int level = NearestLevel(found.elo);
  return absl::StrFormat(
      "Rating: %.0f +/- %.0f (95%% interval: %.0f to %.0f), nearest to level %d (%d)", found.elo,
      found.error(), found.low, found.high, level, EloOfLevel(level));
}

std::string RepeatsLine(const Standings& standings) {
  return absl::StrFormat(
      "Not counted: %d of the %d games, which repeat earlier rounds move for move",
      standings.repeated_games(), standings.games());
}

std::vector<std::int64_t> Pentanomial(const PairingStanding& pairing) {
  std::vector<std::int64_t> counts(5);
  for (const auto& [score, count] : pairing.rounds) counts[static_cast<int>(4 * score)] += count;
  return counts;
}

std::vector<int> Ranking(const std::vector<Rating>& ratings) {
  std::vector<int> order(ratings.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int engine) { return -ratings[engine].elo; });
  return order;
}

std::vector<std::string> RatingLines(const Standings& standings) {
  if (standings.rating()) return {RatingLine(*standings.rating())};
  return standings.is_duel() ? DuelLines(standings) : TableLines(standings);
}

std::optional<double> MeanPlace(const Standings& standings, const Tally& tally) {
  if (!standings.schedule().plan().rules().has_later_places() || tally.games() == 0)
    return std::nullopt;
  return standings.sides() - (standings.sides() - 1) * tally.score();
}

const char* ShareName(const Standings& standings) {
  return standings.schedule().plan().rules().has_later_places() ? "Score by seat"
                                                                : "Win share by seat";
}

std::vector<std::string> OutcomeLines(const Standings& standings) {
  std::vector<std::string> lines;
  for (const EngineStanding& engine : standings.engines()) {
    if (const std::optional<double> place = MeanPlace(standings, engine.total)) {
      lines.push_back(absl::StrFormat("Mean place, %s: %.2f", engine.name, *place));
    }
  }
  for (const EngineStanding& engine : standings.engines()) {
    lines.push_back(absl::StrFormat("%s, %s: %s", ShareName(standings), engine.name,
                                    SeatShares(engine.by_seat, standings.players())));
  }
  lines.push_back(std::string(ShareName(standings)) +
                  ", overall: " + SeatShares(standings.seats(), standings.players()));
  for (const EngineStanding& engine : standings.engines()) {
    if (engine.forfeits.empty()) continue;
    lines.push_back(
        absl::StrFormat("Forfeits by %s: %s", engine.name,
                        absl::StrJoin(engine.forfeits, ", ", absl::PairFormatter(" "))));
  }
  return lines;
}

std::vector<std::string> FastchessLines(const Standings& standings) {
  if (!standings.is_duel() || !HasGamePairs(standings) || standings.rounds() == 0) return {};
  const PairingStanding& pairing = standings.pairings()[0];
  const Tally& total = pairing.total;
  const EloEstimate estimate = standings.Elo();
  const std::vector<std::int64_t> pairs = Pentanomial(pairing);
  const auto rounds = static_cast<double>(standings.rounds());
  // Normalized Elo is the lead in deviations of one game.
  const double scale = 800 / std::numbers::ln10 / std::numbers::sqrt2;
  const double lead = MeanScore(pairing.rounds) - 0.5;
  const double normalized = lead == 0 ? 0 : scale * lead / std::sqrt(ScoreVariance(pairing.rounds));
  std::vector<std::string> lines = {
      absl::StrFormat("Results of %s vs %s:", standings.engines()[0].name,
                      standings.engines()[1].name),
      absl::StrFormat("Elo: %s +/- %s, nElo: %s +/- %.2f", Decimal(estimate.elo, 2),
                      Decimal(estimate.error(), 2), Decimal(normalized, 2),
                      scale * StudentFactor(standings.rounds()) / std::sqrt(rounds)),
      absl::StrFormat("LOS: %.2f %%, DrawRatio: %.2f %%", 100 * estimate.superiority,
                      100 * pairs[2] / rounds),
      absl::StrFormat("Games: %d, Wins: %d, Losses: %d, Draws: %d, Points: %.1f (%.2f %%)",
                      total.games(), total.wins, total.losses, total.draws, total.points(),
                      100 * total.score()),
      absl::StrFormat("Ptnml(0-2): [%s]", absl::StrJoin(pairs, ", "))};
  if (const auto& sprt = standings.sprt()) {
    const Sprt& test = sprt->test;
    lines.push_back(absl::StrFormat("LLR: %s (%s%%) (%.2f, %.2f) [%.2f, %.2f]",
                                    Decimal(sprt->llr, 2), PercentOfBound(*sprt),
                                    test.lower_bound(), test.upper_bound(), test.elo0, test.elo1));
  }
  return lines;
}

bool HasGamePairs(const Standings& standings) {
  return standings.schedule().games_per_encounter() == 2;
}

std::vector<std::string> FinalLines(const Standings& standings) {
  std::vector<std::string> lines;
  for (const PairingStanding& pairing : standings.pairings()) {
    lines.push_back(ScoreLine(standings, pairing));
  }
  for (std::string& line : OutcomeLines(standings)) lines.push_back(std::move(line));
  if (standings.repeated_games() > 0) lines.push_back(RepeatsLine(standings));
  for (std::string& line : RatingLines(standings)) lines.push_back(std::move(line));
  return lines;
}

}  // namespace starhop::match
