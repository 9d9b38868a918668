#include "tuning/tune/promotion.h"

#include "tuning/match/reports/summary.h"

namespace starhop {
namespace {

std::string ScoreOf(const match::Standings& standings) {
  return match::ScoreLine(standings, standings.pairings()[0]);
}

const char* VerdictText(bool promoted) { return promoted ? ": promoted" : ": not promoted"; }

void Announce(const match::Standings& standings, const char* verdict, Reporter& reporter) {
  reporter.Say(ScoreOf(standings) + verdict);
  reporter.Say(match::EloLine(standings));
}

}  // namespace

absl::StatusOr<Promotion> Decide(const PromotionTest& test, Reporter& reporter) {
  match::MatchSettings settings =
      test.setup.Duel(test.candidate, test.champion, test.most_rounds, test.seed);
  settings.sprt = Sprt{.elo0 = 0, .elo1 = test.gain};
  const absl::StatusOr<match::MatchState> first =
      PlayToTheEnd(settings, test.stem + ".pgn", reporter);
  if (!first.ok()) return first.status();
  const match::Standings& standings = first->standings;
  Promotion result{standings.sprt()->verdict == Sprt::Verdict::kH1, ScoreOf(standings),
                   match::EloLine(standings)};
  if (result.promoted || standings.sides() == 2) {
    Announce(standings, VerdictText(result.promoted), reporter);
    return result;
  }

  // Copies foresee each other's moves, so even the better network can lose alone among them. So
  // the champion takes that seat in a return match.
  Announce(standings, "", reporter);
  const auto rounds = static_cast<int>(standings.sprt()->rounds);
  const absl::StatusOr<match::MatchState> second =
      PlayToTheEnd(test.setup.Duel(test.champion, test.candidate, rounds, test.seed),
                   test.stem + "-return.pgn", reporter);
  if (!second.ok()) return second.status();
  result.promoted = IsClearlyAbove(standings.Elo(), second->standings.Elo());
  Announce(second->standings, VerdictText(result.promoted), reporter);
  return result;
}

}  // namespace starhop
