#include "tuning/match/reports/console.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

std::string Lineup(std::int64_t game, const Standings& standings) {
  const Fixture fixture = standings.schedule().At(game);
  return absl::StrJoin(
      fixture.engines.begin(), fixture.engines.begin() + standings.sides(), " vs ",
      [&](std::string* out, int engine) { *out += standings.engines()[engine].name; });
}

std::string SprtGauge(const SprtState& sprt) {
  constexpr int kLast = 24;
  const double lower = sprt.test.lower_bound(), upper = sprt.test.upper_bound();
  const auto place = [&](double llr) {
    return std::lround(kLast * std::clamp((llr - lower) / (upper - lower), 0.0, 1.0));
  };
  std::string gauge(kLast + 1, '-');
  gauge[place(0)] = '|';
  gauge[place(sprt.llr)] = 'O';
  return absl::StrFormat("SPRT %g to %g: H0 %.2f [%s] %.2f H1, llr %s", sprt.test.elo0,
                         sprt.test.elo1, lower, gauge, upper, Decimal(sprt.llr, 2));
}

// If the ratio keeps its drift, or without drift wanders as it does between the two hypotheses.
std::int64_t GamesToVerdict(const Standings& standings) {
  const SprtState& sprt = *standings.sprt();
  const double to_lower = sprt.llr - sprt.test.lower_bound();
  const double to_upper = sprt.test.upper_bound() - sprt.llr;
  const double gap = ScoreOfElo(sprt.test.elo1, standings.contenders()) -
                     ScoreOfElo(sprt.test.elo0, standings.contenders());
  const double variance = std::max(ScoreVariance(standings.pairings()[0].rounds), 0.01);
  double rounds = to_lower * to_upper * variance / (gap * gap);
  if (sprt.llr != 0) {
    rounds =
        std::min(rounds, (sprt.llr > 0 ? to_upper : to_lower) * sprt.rounds / std::abs(sprt.llr));
  }
  return std::llround(std::clamp<double>(rounds, 1, kMostRounds)) * standings.sides();
}

}  // namespace

std::vector<std::string> StatusLines(const MatchState& state, const Progress& progress) {
  const Standings& standings = state.standings;
  std::vector<std::string> lines;
  if (standings.is_duel() && !standings.rating()) {
    lines = {ScoreLine(standings, standings.pairings()[0]), EloLine(standings)};
  } else {
    lines = RatingLines(standings);
    lines.resize(std::min<std::size_t>(lines.size(), 9));
  }
  std::int64_t total = state.planned_games;
  if (standings.sprt()) {
    lines.push_back(SprtGauge(*standings.sprt()));
    if (standings.rounds() > 0)
      total = std::min(total, standings.games() + GamesToVerdict(standings));
  }
  if (standings.rating() && standings.rounds() > 0) {
    const double excess = standings.rating()->estimate().error() / RatingRun::kWantedError;
    total = std::min<std::int64_t>(total, standings.games() * std::max(1.0, excess * excess));
  }
  lines.push_back(progress.Line(standings.games(), total,
                                total < state.planned_games ? "games (estimated)" : "games"));
  return lines;
}

void Console::OnNote(const std::string& note) { terminal_.Print("Note: " + note); }

void Console::OnStart(const MatchState& state) {
  const Standings& standings = state.standings;
  progress_ = Progress(standings.games());
  std::string line =
      absl::StrFormat("Match of %s%d games, %d players, seed %d",
                      standings.sprt() || standings.rating() ? "up to " : "", state.planned_games,
                      standings.players(), standings.schedule().plan().seed);
  if (state.shard.count > 1) {
    absl::StrAppendFormat(&line, ", shard %d/%d", state.shard.number, state.shard.count);
  }
  if (standings.games() > 0) absl::StrAppendFormat(&line, ", resumed after %d", standings.games());
  terminal_.Print(line);
  OnTick(state);
}

void Console::OnGameStart(std::int64_t game, const MatchState& state) {
  if (terminal_.is_live()) return;
  terminal_.Print(
      absl::StrFormat("Started game %d%s (%s)", game + 1,
                      state.shard.count == 1 ? absl::StrFormat(" of %d", state.planned_games) : "",
                      Lineup(game, state.standings)));
}

void Console::OnGameEnd(std::int64_t game, const GameRecord& record, const MatchState& state) {
  const Standings& standings = state.standings;
  terminal_.Print(absl::StrFormat("Finished game %d (%s): %s {%s}", game + 1,
                                  Lineup(game, standings),
                                  PgnResult(record.result, standings.players()), record.reason));
  // The last game is followed by the final lines.
  const auto is_due = [&](int interval) {
    return !terminal_.is_live() && interval > 0 && standings.games() % interval == 0 &&
           !state.is_complete();
  };
  const std::optional<int> pairing = standings.schedule().At(game).pairing;
  if (pairing && is_due(settings_.score_interval)) {
    terminal_.Print(ScoreLine(standings, standings.pairings()[*pairing]));
  }
  if (is_due(settings_.outcome_interval)) Print(OutcomeLines(standings));
  if (is_due(settings_.rating_interval)) {
    Print(RatingLines(standings));
    if (settings_.with_fastchess_lines) Print(FastchessLines(standings));
  }
  OnTick(state);
}

void Console::OnTick(const MatchState& state) {
  if (terminal_.is_live()) terminal_.ShowStatus(StatusLines(state, progress_));
  if (terminal_.is_broken()) stop_.request_stop();
}

void Console::Conclude(const MatchState& state) {
  terminal_.ShowStatus({});
  Print(FinalLines(state.standings));
  if (settings_.with_fastchess_lines) Print(FastchessLines(state.standings));
  if (state.ended_on_repeats()) terminal_.Print(kOnlyRepeatsLeft);
}

void Console::Print(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) terminal_.Print(line);
}

}  // namespace starhop::match
