#include <array>
#include <cmath>

#include "tests/match/matches.h"
#include "tuning/stats/elo.h"

namespace starhop::match {
namespace {

ScoreCounts Pairs(const std::array<std::int64_t, 5>& counts) {
  ScoreCounts pairs;
  for (int i = 0; i < 5; ++i) pairs[i / 4.0] = counts[i];
  return pairs;
}

// A round of one engine among copies of another. Half of all openings hand the win to one seat,
// whoever sits there, so a round's games are far from independent.
double SimulatedRound(double elo, int players, Random& random) {
  const double even = 1.0 / players, mean = ScoreOfElo(elo, players);
  const double fixed_share = std::min({0.5, mean / even, (1 - mean) / (1 - even)}) * 0.9;
  if (random.Fraction() < fixed_share) return even;
  const double chance = (mean - fixed_share * even) / (1 - fixed_share);
  int wins = 0;
  for (int game = 0; game < players; ++game) wins += random.Fraction() < chance;
  return static_cast<double>(wins) / players;
}

TEST(Elo, FollowsTheLogisticCurveAtEveryPlayerCount) {
  EXPECT_NEAR(EloOfScore(0.75, 2), 190.85, 0.01);
  EXPECT_NEAR(EloOfScore(0.5, 3), 120.41, 0.01);  // Twice the strength of each rival
  for (const int players : kPlayerCounts) {
    EXPECT_NEAR(ScoreOfElo(0, players), 1.0 / players, 1e-12);
    EXPECT_NEAR(EloOfScore(ScoreOfElo(-77, players), players), -77, 1e-9);
  }
}

TEST(Elo, IsClearlyAboveAnotherOnlyBeyondTheErrorOfTheDifference) {
  const EloEstimate champion{.elo = -100, .low = -140, .high = -60};
  EXPECT_TRUE(IsClearlyAbove({.elo = -49, .low = -79, .high = -19}, champion));
  EXPECT_FALSE(IsClearlyAbove({.elo = -51, .low = -81, .high = -21}, champion));
  const EloEstimate no_win_in_few = EstimateElo({{0.0, 2}}, 3);
  EXPECT_FALSE(IsClearlyAbove(champion, no_win_in_few));
  EXPECT_FALSE(IsClearlyAbove(no_win_in_few, no_win_in_few));
  EXPECT_TRUE(IsClearlyAbove(champion, EstimateElo({{0.0, 500}}, 3)));
}

// The expected figures in these two tests are those that fastchess publishes in its test suite.
TEST(Elo, MatchesPublishedPentanomialValues) {
  const std::tuple<ScoreCounts, double, double> cases[] = {
      {Pairs({34, 54, 63, 64, 75}), 55.58, 27.65},
      {Pairs({332, 433, 498, 333, 334}), -8.64, 10.33},
      {Pairs({7895, 8757, 5685, 568, 9999}), -21.04, 2.95}};
  for (const auto& [counts, elo, error] : cases) {
    EXPECT_NEAR(EstimateElo(counts, 2).elo, elo, 0.01);
    EXPECT_NEAR(EstimateElo(counts, 2).error(), error, error / 100);
  }
  EXPECT_NEAR(EstimateElo(std::get<0>(cases[1]), 2).superiority, 0.0505, 0.0005);
}

TEST(Sprt, MatchesPublishedRatios) {
  const auto llr = [](double elo0, double elo1, Sprt::Model model, const ScoreCounts& counts) {
    return Sprt{.elo0 = elo0, .elo1 = elo1, .model = model}.Llr(counts, 2);
  };
  using enum Sprt::Model;
  EXPECT_NEAR(llr(0.5, 2.5, kLogistic, Pairs({223, 9863, 21279, 10037, 246})), -3.07, 0.01);
  EXPECT_NEAR(llr(0, 2, kLogistic, Pairs({871, 26175, 55983, 26678, 821})), -4.98, 0.01);
  EXPECT_NEAR(llr(0, 2, kNormalized, Pairs({365, 16618, 36229, 16974, 390})), 2.25, 0.01);
  EXPECT_NEAR(llr(-1.75, 0.25, kNormalized, Pairs({127, 4883, 10712, 5150, 104})), 3.01, 0.01);
  EXPECT_NEAR(llr(0, 5, kNormalized, Pairs({0, 0, 0, 0, 5550})), 111.82, 0.1);
  EXPECT_NEAR(Sprt{}.upper_bound(), 2.944, 0.001);
  EXPECT_NEAR((Sprt{.beta = 0.1}.lower_bound()), -2.251, 0.001);
}

TEST(Elo, EqualRoundsAreNotTakenForCertainty) {
  const EloEstimate sweep = EstimateElo({{1, 20}}, 2);
  EXPECT_EQ(sweep.elo, INFINITY);
  EXPECT_NEAR(ScoreOfElo(sweep.low, 2), std::exp(-2.093 * 2.093 / 2 / 20), 0.002);
  EXPECT_GT(EstimateElo({{0.5, 20}}, 2).error(), 30);
  EXPECT_DOUBLE_EQ(EstimateElo({{1.0 / 3, 20}}, 3).superiority, 0.5);
  EXPECT_EQ(EstimateElo({}, 2).error(), INFINITY);
  EXPECT_EQ(Sprt{}.VerdictAt(Sprt{}.Llr({{1, 5}}, 2)), Sprt::Verdict::kUndecided);
}

// Simulated figures go to GoogleTest's report too, for the manual to quote.
double Recorded(const std::string& name, double figure) {
  testing::Test::RecordProperty(name, absl::StrCat(figure));
  return figure;
}

double Coverage(int players, int elo, int rounds) {
  constexpr int kMatches = 2000;
  Random random(players, rounds);
  double covered = 0;
  for (int match = 0; match < kMatches; ++match) {
    ScoreCounts counts;
    for (int round = 0; round < rounds; ++round) ++counts[SimulatedRound(elo, players, random)];
    const EloEstimate estimate = EstimateElo(counts, players);
    covered += estimate.low <= elo && elo <= estimate.high;
  }
  return Recorded(absl::StrCat("players", players, "_rounds", rounds), covered / kMatches);
}

constexpr int kSimulatedSprts = 1000;

double ErrorRate(const Sprt& sprt, int players, bool h1_is_true) {
  Random random(players, h1_is_true);
  double errors = 0;
  for (int test = 0; test < kSimulatedSprts; ++test) {
    ScoreCounts counts;
    Sprt::Verdict verdict = Sprt::Verdict::kUndecided;
    while (verdict == Sprt::Verdict::kUndecided) {
      ++counts[SimulatedRound(h1_is_true ? sprt.elo1 : sprt.elo0, players, random)];
      verdict = sprt.VerdictAt(sprt.Llr(counts, players));
    }
    errors += (verdict == Sprt::Verdict::kH1) != h1_is_true;
  }
  return Recorded(absl::StrCat("players", players, h1_is_true ? "_beta" : "_alpha"),
                  errors / kSimulatedSprts);
}

TEST(Elo, IntervalsCoverTheTruthAsOftenAsStated) {
  const std::tuple<int, int, int> cases[] = {{2, 0, 20},   {2, 50, 200}, {2, 450, 100},
                                             {3, 100, 50}, {4, 0, 50},   {6, 80, 200}};
  for (const auto& [players, elo, rounds] : cases) {
    EXPECT_NEAR(Coverage(players, elo, rounds), 0.95, 0.018) << players << " players, " << elo;
  }
}

TEST(Sprt, ErrsAsOftenAsStated) {
  const Sprt sprt{.elo0 = 0, .elo1 = 20, .alpha = 0.05, .beta = 0.1};
  for (const int players : {2, 3, 6}) {
    for (const bool h1_is_true : {false, true}) {
      const double stated = h1_is_true ? sprt.beta : sprt.alpha;
      EXPECT_NEAR(ErrorRate(sprt, players, h1_is_true), stated,
                  3 * std::sqrt(stated * (1 - stated) / kSimulatedSprts))
          << players;
    }
  }
}

// A sweep of six games is far from the usual score, and few rounds cannot rule it out.
TEST(Sprt, BayesEloIsEloWithoutDrawsAndIsWorthLessWithThem) {
  const ScoreCounts rounds = {{0, 10}, {0.25, 30}, {0.5, 50}, {0.75, 40}, {1, 20}};
  const Sprt bayesian{.elo1 = 4, .model = Sprt::Model::kBayesian};
  EXPECT_NEAR(bayesian.Llr(rounds, 2, {{0, 140}, {1, 160}}), Sprt{.elo1 = 4}.Llr(rounds, 2), 1e-9);
  // With half the games drawn, a small BayesElo is 1 - 0.5^2 as much Elo.
  EXPECT_NEAR(bayesian.Llr(rounds, 2, {{0, 75}, {0.5, 150}, {1, 75}}),
              Sprt{.elo1 = 3}.Llr(rounds, 2), 1e-3);
}

TEST(Sprt, FewRoundsAtSixSeatsErrOnTheSafeSide) {
  EXPECT_GT(Coverage(6, -80, 50), 0.95);
  EXPECT_LT(ErrorRate({.elo0 = 0, .elo1 = 50, .beta = 0.1}, 6, true), 0.1);
}

Standings SimulatedTournament(const Plan& plan, const std::vector<double>& elos, int rounds,
                              Random& random) {
  Standings standings(plan, std::vector<std::string>(elos.size()), std::nullopt);
  for (int game = 0; game < rounds * standings.schedule().games_per_round(); ++game) {
    const Fixture fixture = standings.schedule().At(game);
    // The first of exponential clocks to ring is each with a chance in proportion to its rate.
    std::vector<double> times(plan.players);
    for (Seat seat = 0; seat < plan.players; ++seat) {
      times[seat] =
          -std::log1p(-random.Fraction()) / std::pow(10, elos[fixture.engines[seat]] / 400);
    }
    const auto winner = static_cast<Seat>(std::ranges::min_element(times) - times.begin());
    standings.Add(game, {GameResult::Kind::kWin, winner}, "normal");
  }
  return standings;
}

TEST(Ratings, IntervalsCoverTheTruthAsOftenAsStated) {
  constexpr int kTournaments = 250;
  const std::vector<double> elos = {120, 30, -50, -100};
  for (const Plan plan : {Plan{4, 2}, Plan{4, 3}, Plan{4, 6}, Plan{4, 4, Format::kGauntlet}}) {
    Random random(plan.players);
    int covered = 0;
    for (int tournament = 0; tournament < kTournaments; ++tournament) {
      const std::vector<Rating> ratings = SimulatedTournament(plan, elos, 36, random).Ratings();
      for (int i = 0; i < 4; ++i) covered += std::abs(ratings[i].elo - elos[i]) <= ratings[i].error;
    }
    const double share =
        Recorded(absl::StrCat("players", plan.players), covered / (4.0 * kTournaments));
    EXPECT_NEAR(share, 0.95, 0.025) << plan.players;
  }
}

TEST(Ratings, OfTwoEnginesAgreeWithTheirEloDifference) {
  Random random(1);
  const Standings standings = SimulatedTournament({2, 3}, {60, -60}, 500, random);
  const std::vector<Rating> ratings = standings.Ratings();
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, standings.Elo().elo, 0.1);
  EXPECT_NEAR(2 * ratings[0].error, standings.Elo().error(), 0.3);
}

TEST(Ratings, OfAnUnbeatenEngineAreFiniteWithNoBound) {
  Random random(1);
  const std::vector<Rating> ratings =
      SimulatedTournament({3, 2}, {9000, 0, 0}, 20, random).Ratings();
  EXPECT_THAT(ratings[0].elo, testing::AllOf(testing::Gt(400), testing::Lt(2000)));
  EXPECT_EQ(ratings[0].error, INFINITY);
}

TEST(Standings, CountRoundsInOrderWhateverOrderGamesEndIn) {
  Standings standings({}, {"a", "b"}, Sprt{});
  const GameResult first_seat_wins{GameResult::Kind::kWin, 0};
  for (const int game : {2, 3, 0, 6, 7}) standings.Add(game, first_seat_wins, "normal");
  EXPECT_EQ(standings.rounds(), 0);
  EXPECT_FALSE(standings.Has(1));
  standings.Add(1, first_seat_wins, "normal");
  EXPECT_EQ(standings.rounds(), 2);
  standings.Close();
  EXPECT_THAT(standings.pairings()[0].rounds, ElementsAre(Pair(0.5, 3)));
}

TEST(Standings, KeepABoundedHistory) {
  Random random(1);
  const std::vector<Snapshot> history = SimulatedTournament({}, {0, 0}, 3001, random).History();
  EXPECT_THAT(history.size(), testing::AllOf(testing::Ge(200), testing::Le(400)));
  EXPECT_EQ(history.back().rounds, 3001);
}

}  // namespace
}  // namespace starhop::match
