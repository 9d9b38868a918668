#include "tuning/tune/promotion.h"

#include "tuning/match/reports/summary.h"

namespace starhop {
namespace {

std::string ScoreOf(const match::Standings& standings) {
  return match::ScoreLine(standings, standings.pairings()[0]);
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
  std::string score = result.score;
  std::string elo = result.elo;

  // Copies foresee each other's moves, so even the better network can lose alone among them. Then
  // the champion takes that seat in a return match.
  if (!result.promoted && standings.sides() > 2) {
    reporter.Say(score);
    reporter.Say(elo);
    const auto rounds = static_cast<int>(standings.sprt()->rounds);
    const absl::StatusOr<match::MatchState> second =
        PlayToTheEnd(test.setup.Duel(test.champion, test.candidate, rounds, test.seed),
                     test.stem + "-return.pgn", reporter);
    if (!second.ok()) return second.status();
    result.promoted = IsClearlyAbove(standings.Elo(), second->standings.Elo());
    score = ScoreOf(second->standings);
    elo = match::EloLine(second->standings);
  }
  reporter.Say(absl::StrCat(score, result.promoted ? ": promoted" : ": not promoted"));
  reporter.Say(elo);
  return result;
}

}  // namespace starhop
