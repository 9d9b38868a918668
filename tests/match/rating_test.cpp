// `rate` and `check`.
#include <nlohmann/json.hpp>

#include "engine/rating_scale.h"
#include "tests/match/matches.h"
#include "tuning/match/play/move_check.h"
#include "tuning/match/reports/report.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

// Each side's performance is its rating, times `slope`, plus Gumbel noise: the model of elo.h.
RatingRun SimulatedRun(int elo, double slope, int sides, Random& random) {
  RatingRun run(sides);
  GameRecord game{.start = Position({.players = sides, .play_on = PlayOn::kPlaces})};
  for (std::int64_t round = 0; run.verdict() == RatingRun::Verdict::kUndecided; ++round) {
    const int opponent = run.OpponentFor(round);
    game.tags = {{kOpponentEloTag, absl::StrCat(opponent)}};
    for (Seat lone = 0; lone < sides; ++lone) {
      std::vector<double> performances(sides);
      for (Seat seat = 0; seat < sides; ++seat) {
        performances[seat] = slope * (seat == lone ? elo : opponent) * std::log(10) / 400 -
                             std::log(-std::log(random.Fraction()));
      }
      for (Seat seat = 0; seat < sides; ++seat) {
        game.result.places[seat] = 1 + std::ranges::count_if(performances, [&](double other) {
                                     return other > performances[seat];
                                   });
      }
      run.Add({.round = round, .first_seat = lone}, game);
    }
  }
  return run;
}

TEST(RatingRuns, HoldTheTruthAsOftenAsStatedAndWithin400Games) {
  Random random(1);
  constexpr int kRuns = 30;
  int covered = 0;
  for (const auto& [sides, slope] : {std::pair(2, 1.0), {6, 0.7}}) {
    for (int i = 0; i < kRuns; ++i) {
      const int elo = kLevelZeroElo + random.Below(2800);
      const RatingRun run = SimulatedRun(elo, slope, sides, random);
      EXPECT_EQ(run.verdict(), RatingRun::Verdict::kRated);
      EXPECT_LE(run.history().size() * sides, 400);
      covered += run.estimate().low <= elo && elo <= run.estimate().high;
    }
  }
  EXPECT_GE(covered, 2 * kRuns * 0.88);
}

TEST(RatingRuns, SayWhenAnEngineIsOffTheScale) {
  Random random(2);
  EXPECT_THAT(RatingLine(SimulatedRun(kTopElo + 300, 1, 2, random)),
              StartsWith("Rating: above 3869"));
  EXPECT_THAT(RatingLine(SimulatedRun(0, 1, 3, random)), StartsWith("Rating: below 320"));
}

MatchSettings RatingOfLevelOne(const std::string& flags) {
  MatchSettings settings =
      Typed("rate -engine cmd=starhop name=stranger nodes=1000 -srand 1 " + flags).value().match;
  settings.engines[0].setup.options = {{"Skill Level", "1"}, {"Seed", "7"}};
  for (Entrant& entrant : settings.engines) entrant.setup.command.program = STARHOP_ENGINE;
  return settings;
}

TEST(Rate, FindsALevelAndEndsTheSameAfterABreak) {
  const Scratch scratch;
  MatchSettings settings = RatingOfLevelOne("");
  const MatchState whole = RunMatch(settings).value();
  const nlohmann::json rating = nlohmann::json::parse(JsonReport(whole, {}))["rating"];
  EXPECT_EQ(rating["verdict"], "rated");
  EXPECT_EQ(rating["nearest_level"], 1);
  EXPECT_LE(rating["elo_error"], 50);
  EXPECT_LE(whole.standings.games(), 400);
  EXPECT_THAT(HtmlReport(whole, {}), HasSubstr("nearest to level 1"));

  settings.record.path = scratch.Path("games.pgn");
  const std::stop_source stop;
  Witness witness;
  witness.after_game = [&](const MatchState& state) {
    if (state.standings.games() == 21) stop.request_stop();
  };
  EXPECT_FALSE(RunMatch(settings, &witness, stop.get_token()).value().is_complete());
  const MatchState resumed = RunMatch(Resumed(settings)).value();
  EXPECT_EQ(nlohmann::json::parse(JsonReport(resumed, {}))["rating"], rating);
}

TEST(Rate, CountsTheGamesOfAStoredRun) {
  Standings standings({.players = 3}, {"bot", "Starhop"}, std::nullopt);
  standings.RateFirstEngine();
  for (const GameRecord& game : ParsePgn(Contents(STARHOP_TEST_DATA "/match-v2-rate.pgn"))
                                    .value_or(std::vector<GameRecord>())) {
    standings.Add(std::stoi(FindTag(game.tags, "GameNumber")->value) - 1, game);
  }
  ASSERT_EQ(standings.rating()->history().size(), 2);
  EXPECT_EQ(standings.rating()->history()[0].opponent, 1963);
}

TEST(Rate, RefusesWhatItChoosesItself) {
  EXPECT_THAT(Why(Typed("rate -engine cmd=a -engine cmd=b")), HasSubstr("rate takes one -engine"));
  EXPECT_THAT(Why(Typed("rate -engine cmd=a -shard 1/2")),
              HasSubstr("-shard does not apply to rate"));
  EXPECT_THAT(Why(Typed("check -engine cmd=a -rounds 2")),
              HasSubstr("-rounds does not apply to check"));
}

std::string MoveCheckOf(const client::EngineSetup& setup, const Rules& rules = {}) {
  std::string passed;
  const absl::Status status =
      CheckMoves(setup, rules, [&](const std::string& step) { passed += step; });
  return status.ok() ? passed : std::string(status.message());
}

TEST(Check, PassesOurOwnMovesAndFindsOnesOfOtherRules) {
  client::EngineSetup own{.command = {STARHOP_ENGINE}};
  EXPECT_THAT(MoveCheckOf(own, {.players = 4, .teams = Teams::kOpposite}),
              StartsWith("every move of 'query moves'"));
  own.options = {{"Jumps", "long"}};
  EXPECT_THAT(MoveCheckOf(own), HasSubstr("the engine lists a move that is not legal"));
  own.options = {{"Jumps", "adjacent"}};
  EXPECT_THAT(MoveCheckOf(own, {.jumps = Jumps::kLong}), HasSubstr("the engine leaves out "));
}

TEST(Check, FallsBackOnPerftAndThenOnTheMovesPlayed) {
  EXPECT_THAT(MoveCheckOf(MockSetup("perft")), StartsWith("every move of 'go perft 1'"));
  EXPECT_THAT(MoveCheckOf(MockSetup()), StartsWith("its choice of move"));
  EXPECT_THAT(MoveCheckOf(MockSetup("illegal", 9)), HasSubstr("the engine makes an illegal move"));
}

}  // namespace
}  // namespace starhop::match
