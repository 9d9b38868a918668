// Matches between sides, and for places.
#include <cmath>

#include "tests/match/matches.h"
#include "tuning/match/records/merge.h"
#include "tuning/stats/elo.h"

namespace starhop::match {
namespace {

constexpr Plan kPairs{.players = 4, .teams = Teams::kOpposite};
constexpr Plan kThreePairs{.players = 6, .teams = Teams::kOpposite};
constexpr Plan kFourForPlaces{.players = 4, .play_on = PlayOn::kPlaces};
constexpr Plan kPairsForPlaces{.players = 6, .teams = Teams::kOpposite, .play_on = PlayOn::kPlaces};

TEST(Schedule, GivesAnEngineAllTheSeatsOfEachSideInTurn) {
  const Schedule schedule(kThreePairs);
  ASSERT_EQ(schedule.games_per_round(), 3);
  EXPECT_THAT(schedule.At(0).engines, ElementsAre(0, 1, 1, 0, 1, 1));
  EXPECT_THAT(schedule.At(2).engines, ElementsAre(1, 1, 0, 1, 1, 0));
}

// Sides finish in the order of exponential clocks, so any two meet as their Elo difference says. An
// opening gives each side a part of its time, whoever sits there, so a round's games are related.
void AddSimulatedRound(Standings& standings, const std::vector<double>& elos, Random& random) {
  const int sides = standings.sides();
  std::vector<double> opening(sides);
  for (double& draw : opening) draw = random.Fraction();
  for (int count = standings.schedule().games_per_round(); count > 0; --count) {
    const Fixture fixture = standings.schedule().At(standings.games());
    std::vector<double> times(sides);
    for (Seat side = 0; side < sides; ++side) {
      const double draw = random.Below(2) == 0 ? opening[side] : random.Fraction();
      times[side] = -std::log1p(-draw) / std::pow(10, elos[fixture.engines[side]] / 400);
    }
    GameResult result{GameResult::Kind::kWin,
                      static_cast<Seat>(std::ranges::min_element(times) - times.begin())};
    for (Seat seat = 0; seat < standings.players(); ++seat) {
      result.places[seat] =
          1 + std::ranges::count_if(times, [&](double time) { return time < times[seat % sides]; });
    }
    standings.Add(standings.games(), result, "normal");
  }
}

TEST(SideStatistics, IntervalsCoverTheTruthAsOftenAsStated) {
  constexpr int kMatches = 500;
  for (Plan plan : {kPairs, kThreePairs, kFourForPlaces, kPairsForPlaces}) {
    for (const std::vector<double>& elos : {std::vector<double>{40, -40}, {100, 0, -30, -70}}) {
      plan.engines = static_cast<int>(elos.size());
      Random random(plan.players, plan.engines);
      double covered = 0;
      for (int match = 0; match < kMatches; ++match) {
        Standings standings(plan, std::vector<std::string>(elos.size()), std::nullopt);
        for (int round = 0; round < 36; ++round) AddSimulatedRound(standings, elos, random);
        if (standings.is_duel()) {
          covered += standings.Elo().low <= 80 && 80 <= standings.Elo().high;
        } else {
          covered += std::abs(standings.Ratings()[0].elo - elos[0]) <= standings.Ratings()[0].error;
        }
      }
      EXPECT_NEAR(covered / kMatches, 0.95, 0.03)
          << RulesText(plan.rules()) << ", " << plan.engines;
    }
  }
}

TEST(SideStatistics, TheSprtErrsNoMoreOftenThanStated) {
  constexpr int kTests = 200;
  const Sprt sprt{.elo0 = 0, .elo1 = 40, .alpha = 0.1, .beta = 0.1};
  for (const Plan& plan : {kPairs, kThreePairs, kFourForPlaces, kPairsForPlaces}) {
    for (const double elo : {sprt.elo0, sprt.elo1}) {
      Random random(plan.players, static_cast<int>(elo));
      double errors = 0;
      for (int test = 0; test < kTests; ++test) {
        Standings standings(plan, {"", ""}, sprt);
        while (!standings.is_decided()) AddSimulatedRound(standings, {elo, 0}, random);
        errors += (standings.sprt()->verdict == Sprt::Verdict::kH1) != (elo == sprt.elo1);
      }
      EXPECT_NEAR(errors / kTests, 0.1, 3 * std::sqrt(0.1 * 0.9 / kTests))
          << RulesText(plan.rules());
    }
  }
}

TEST(Match, OfTeamsForPlacesIsRecordedAndResumed) {
  const Scratch scratch;
  const Entrant strong{"strong", {{STARHOP_ENGINE}}, {.nodes = 100}};
  Entrant weak = strong;
  weak.name = "weak";
  weak.setup.options = {{"Skill Level", "0"}};
  MatchSettings settings{.engines = {strong, weak},
                         .rules = kPairsForPlaces.rules(),
                         .rounds = 1,
                         .seed = 1,
                         .record = {scratch.Path("games.pgn")}};
  EXPECT_TRUE(RunMatch(settings).value().is_complete());
  settings.rounds = 2;
  const Standings standings = RunMatch(Resumed(settings)).value().standings;
  EXPECT_EQ(standings.games(), 6);
  int parts = 0;
  const std::vector<GameRecord> games = ParsePgn(Contents(settings.record.path)).value();
  for (const GameRecord& game : games) {
    const auto side = std::ranges::find(game.names, "strong") - game.names.begin();
    EXPECT_EQ(game.names[side + 3], "strong");
    EXPECT_EQ(game.termination, "normal");
    parts += (3 - game.result.places[side]) * GameResult::kPoint / 2;
  }
  EXPECT_EQ(standings.engines()[0].total.parts, parts);
}

TEST(Match, AStoredOneOfTeamsStillOpens) {
  const Scratch scratch;
  Witness witness;
  const std::string stored = STARHOP_TEST_DATA "/match-v2-teams.pgn";
  const Standings standings =
      MergeShards(std::array{stored}, {scratch.Path("games.pgn")}, {}, witness).value().standings;
  EXPECT_EQ(standings.schedule().plan().rules(), kPairsForPlaces.rules());
  EXPECT_EQ(standings.rounds(), 1);
}

}  // namespace
}  // namespace starhop::match
