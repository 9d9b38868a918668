#include <cmath>

#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "engine/vector_target.h"
#include "search/eval/chance_curve.h"
#include "search/eval/evaluator.h"
#include "search/player.h"
#include "tests/client/mock_support.h"
#include "tests/support/games.h"
#include "tuning/learn/backprop.h"
#include "tuning/learn/calibration.h"
#include "tuning/learn/fit.h"
#include "tuning/learn/trainer.h"

namespace starhop {
namespace {

constexpr NetworkShape kSmallShape{2, 64, 32};

DataSet StoredData() { return DataSet::Open({STARHOP_TEST_DATA "/shard-v1.games"}, 0.5).value(); }

Sample SampleOf(const Position& position) {
  Sample sample{.best = LegalMoves(position)[0],
                .turn = static_cast<std::uint8_t>(position.turn()),
                .own = 1};
  auto hole = sample.holes.begin();
  for (Seat seat = 0; seat < position.players(); ++seat) {
    hole = std::ranges::copy(position.marbles(seat), hole).out;
  }
  return sample;
}

// The last positions of a game, from the latest back.
std::vector<Sample> StretchOf(const std::vector<Position>& game, std::size_t size) {
  std::vector<Sample> samples;
  for (auto position = game.rbegin(); samples.size() < size; ++position) {
    samples.push_back(SampleOf(*position));
    if (position != game.rbegin()) samples.back().played = MoveBetween(*position, position[-1]);
  }
  return samples;
}

TEST(Backprop, AStretchIsJudgedAsItsPositionsAreAlone) {
  for (const int players : kPlayerCounts) {
    const Rules rules{.players = players};
    const Model model = Model::FromNetwork(*Player().NetworkFor(rules));
    const std::vector<Sample> samples = StretchOf(RandomGame(rules, 1, 50), 9);
    ExampleBuilder builder(rules, model.shape());
    const auto loss = [&](Segment segment) {
      builder.Prepare(segment, /*mirrored=*/players == 2, /*with_policy=*/~0U);
      const Judgement judgement = Judge(model, builder, 0, nullptr);
      return judgement.value_loss + judgement.policy_loss;
    };
    float apart = 0;
    for (const Sample& sample : samples) apart += loss({&sample, 1});
    EXPECT_NEAR(loss(samples), apart, apart / 1e4) << players;
  }
}

TEST(Backprop, GradientsMatchFiniteDifferencesOnEveryTarget) {
  for (const int players : {2, 4}) {
    Random random(players);
    const std::vector<Position> game = RandomGame({.players = players}, 5, 41);
    const Position& board = game.back();
    Model model = Model::Untrained(board.rules(), {players, 64, 32, 64}, random);
    if (players > 2) model = model.WithRoles();
    for (float& weight : model[Model::kReachOutputs])
      weight = static_cast<float>(random.Fraction());
    // A flat policy gives every move a share of the gradient.
    std::ranges::fill(model[Model::kMoveRanks], 0.0F);
    std::ranges::fill(model[Model::kHoleCosts], 0.0F);
    ExampleBuilder builder(board.rules(), model.shape());
    builder.Prepare(StretchOf(game, 3), /*mirrored=*/false, /*with_policy=*/0b101);
    const auto loss = [&] {
      const Judgement judgement = Judge(model, builder, 0, nullptr);
      return judgement.value_loss + 0.5 * judgement.policy_loss;
    };
    for (const std::string& target : VectorTargets()) {
      ASSERT_TRUE(UseVectorTarget(target).ok());
      Model gradient(model.shape());
      Judge(model, builder, 0.5, &gradient);
      const double level = loss();
      for (int index = 0; index < Model::kPartCount; ++index) {
        const auto part = static_cast<Model::Part>(index);
        int with_slope = 0;
        for (std::size_t i = 0; i < model[part].size(); ++i) {
          if (gradient[part][i] == 0 ? random.Below(200) > 0 : with_slope++ % 7 > 0) continue;
          constexpr float kNudge = 1.0F / 1024;
          const float weight = model[part][i];
          model[part][i] = weight + kNudge;
          const double above = loss();
          model[part][i] = weight - kNudge;
          const double below = loss();
          model[part][i] = weight;
          // A nudge may cross the corner of a clip, and then only one side gives the slope.
          const double corner = std::abs(above + below - 2 * level) / (2 * kNudge);
          ASSERT_NEAR(gradient[part][i], (above - below) / (2 * kNudge),
                      5e-4 + 0.02 * std::abs(gradient[part][i]) + corner)
              << target << " part " << index << " weight " << i;
        }
        EXPECT_GT(with_slope, 0) << "part " << index;
      }
    }
  }
}

TEST(Quantising, TheIntegerNetworkFollowsTheFloatOne) {
  for (const int players : kPlayerCounts) {
    const Rules rules{.players = players};
    const Network& network = *Player().NetworkFor(rules);
    Model model = Model::FromNetwork(network);
    EXPECT_TRUE(NetworkBytes(model.Quantised(rules)) == NetworkBytes(network));
    // Weights between the integers, as training leaves them.
    Random random(1);
    for (float& weight : model.all()) weight += static_cast<float>(random.Fraction() - 0.5) / 2048;
    const Network quantised = model.Quantised(rules);

    const Evaluation evaluation(Position(rules), ParameterSets().For(players), &quantised);
    for (const Position& position : RandomGame(rules, 2, 30 * players)) {
      ExampleBuilder builder(rules, model.shape());
      builder.Prepare(std::array{SampleOf(position)}, /*mirrored=*/false, /*with_policy=*/1);
      const Judgement judgement = Judge(model, builder, 0, nullptr);
      Evaluator evaluator(evaluation, position, builder.own());
      const BySeat<int> standings = evaluator.Standings();
      for (Seat seat = 1; seat < players; ++seat) {
        ASSERT_NEAR(standings[seat] - standings[0],
                    100 * (judgement.standings[seat] - judgement.standings[0]), 8);
      }
      const std::vector<Move> moves = LegalMoves(position);
      RankedBuffer ranked;
      evaluator.Rank(moves, ranked);
      double odds = 0;
      for (std::size_t i = 0; i < moves.size(); ++i) {
        odds += std::exp(1.0 * (RankOf(ranked[i]) - RankOf(ranked[0])) / Network::kRankPerLogit);
      }
      ASSERT_NEAR(std::log(odds), judgement.policy_loss, 0.1);
    }
  }
}

class TrainerTest : public testing::Test {
 protected:
  Trainer NewTrainer(int thread_count, std::uint64_t seed = 1) {
    EXPECT_TRUE(threads_.Resize(thread_count).ok());
    Random random(seed);
    return {data_,
            {.epochs = 3, .batch = 64, .seed = seed},
            Model::Untrained({}, kSmallShape, random),
            threads_};
  }

  static void RunEpochs(Trainer& trainer, int count) {
    while (count-- > 0) ASSERT_TRUE(trainer.RunEpoch([](double /*share*/) { return true; }).ok());
  }

 private:
  DataSet data_ = StoredData();
  ThreadPool threads_;
};

TEST_F(TrainerTest, LowersTheLossOnSeveralThreads) {
  Trainer trainer = NewTrainer(3);
  RunEpochs(trainer, 3);
  EXPECT_TRUE(trainer.is_done());
  EXPECT_LT(trainer.history().back().training_value,
            0.8 * trainer.history().front().training_value);
  EXPECT_LT(trainer.history().back().held_out_policy, trainer.history().front().held_out_policy);
}

TEST_F(TrainerTest, GoesOnFromACheckpointAsIfNeverStopped) {
  Trainer whole = NewTrainer(1);
  RunEpochs(whole, 1);
  const std::string checkpoint = whole.Checkpoint();
  RunEpochs(whole, 2);
  Trainer resumed = NewTrainer(1);
  ASSERT_TRUE(resumed.Restore(checkpoint).ok());
  RunEpochs(resumed, 2);
  EXPECT_TRUE(resumed.Checkpoint() == whole.Checkpoint());
  EXPECT_EQ(NewTrainer(1, /*seed=*/2).Restore(checkpoint).message(),
            "it is from a run whose --seed was 1, not 2");
}

TEST_F(TrainerTest, ACheckpointOfEachVersionOpensWhole) {
  for (const char* name : {"/training-v1.checkpoint", "/training-v2.checkpoint"}) {
    const std::string stored = Contents(std::string(STARHOP_TEST_DATA) + name);
    Trainer trainer = NewTrainer(1);
    ASSERT_TRUE(trainer.Restore(stored).ok()) << name;
    EXPECT_EQ(trainer.history().size(), 1);
    // One epoch's losses, and the weights with their two moments, end each before its checksum.
    const std::size_t size = sizeof(EpochLosses) + 3 * trainer.model().all().size_bytes();
    const auto numbers = [size](const std::string& bytes) {
      return bytes.substr(bytes.size() - sizeof(std::uint32_t) - size, size);
    };
    EXPECT_TRUE(numbers(trainer.Checkpoint()) == numbers(stored)) << name;
    EXPECT_THAT(NewTrainer(1, /*seed=*/2).Restore(stored).message(), testing::HasSubstr("--seed"));
  }
}

TEST(Model, ANewReachLayerChangesNoStanding) {
  const Rules rules{.players = 3};
  Random random(1);
  const Model plain = Model::Untrained(rules, {3, 64, 32}, random);
  const Network before = plain.Quantised(rules);
  const Network after = plain.WithReach(64, random).Quantised(rules);
  EXPECT_EQ(after.shape.reach_width, 64);
  const Parameters parameters = ParameterSets().For(3);
  const Evaluation without(Position(rules), parameters, &before);
  const Evaluation with(Position(rules), parameters, &after);
  for (const Position& position : RandomGame(rules, 5, 60)) {
    EXPECT_EQ(Evaluator(with, position).Standings(), Evaluator(without, position).Standings());
  }
}

TEST(Model, NewRolesChangeNoStandingAndNoRank) {
  const Rules rules{.players = 4, .jumps = Jumps::kLong};
  const Network& before = *Player().NetworkFor(rules);
  const Network after = Model::FromNetwork(before).WithRoles().Quantised(rules);
  ASSERT_TRUE(after.shape.has_roles && !before.shape.has_roles);
  const Parameters parameters = ParameterSets().For(4);
  const Evaluation without(Position(rules), parameters, &before);
  const Evaluation with(Position(rules), parameters, &after);
  for (const Position& position : RandomGame(rules, 5, 60)) {
    Evaluator one(without, position), other(with, position, /*own=*/2);
    EXPECT_EQ(other.Standings(), one.Standings());
    RankedBuffer expected{}, found{};
    one.Rank(LegalMoves(position), expected);
    other.Rank(LegalMoves(position), found);
    EXPECT_EQ(found, expected);
  }
}

TEST(Model, CanBeTheClassicalEvaluation) {
  for (const Rules& rules : {Rules{}, Rules{.players = 3, .marbles = 15}, Rules{.players = 6}}) {
    Random random(1);
    const Network network =
        Model::Classical(rules, {rules.players, 64, 32}, random).Quantised(rules);
    const Parameters parameters = ParameterSets().For(rules.players);
    const Evaluation classical(Position(rules), parameters),
        copy(Position(rules), parameters, &network);
    for (const Position& position : RandomGame(rules, 5, 150)) {
      const BySeat<int> expected = Evaluator(classical, position).Standings();
      const BySeat<int> found = Evaluator(copy, position).Standings();
      for (Seat seat = 1; seat < rules.players; ++seat) {
        ASSERT_NEAR(found[seat] - found[0], expected[seat] - expected[0], 3);
      }
    }
  }
}

TEST(Fit, RecoversTheWeightsThatLabelledTheData) {
  Parameters truth = ParameterSets().For(2);
  truth.row_cost += 6;
  truth.off_centre_cost += 3;
  truth.straggler_cost = 11;
  truth.tempo = 140;
  const ShardHeader header{.rules = {.round_limit = 0}};
  const Evaluation evaluation(Position(header.rules), truth);
  std::string bytes = HeaderBytes(header);
  for (std::uint32_t number = 0; number < 60; ++number) {
    const std::vector<Position> line = RandomGame(header.rules, number, 90);
    TrainingGame game{number, line[0]};
    for (std::size_t ply = 0; ply + 1 < line.size(); ++ply) {
      const BySeat<int> standings = Evaluator(evaluation, line[ply]).Standings();
      const Move move = MoveBetween(line[ply], line[ply + 1]);
      game.turns.push_back(
          {move, move, Standings{0, static_cast<std::int16_t>(standings[1] - standings[0])}});
    }
    bytes += GameBytes(game);
  }
  const Scratch scratch;
  const DataSet data = DataSet::Open({scratch.Write("labelled", bytes)}, 0).value();
  struct : Reporter {
    void Say(absl::string_view) override {}
    std::uint64_t DrawSeed() override { return 1; }
    void Begin(std::int64_t) override {}
    void Show(std::int64_t, std::int64_t, absl::string_view) override {}
  } reporter;
  const Parameters fitted = FitClassical(data, reporter).value();
  EXPECT_NEAR(fitted.straggler_cost, 11, 1);
  EXPECT_NEAR(fitted.tempo, 140, 3);
  EXPECT_LT(ClassicalError(data, fitted), 3);
  EXPECT_GT(ClassicalError(data, ParameterSets().For(2)), 10);
}

TEST(Calibration, RecoversTheCurveThatDecidedTheGames) {
  const ChanceCurve truth{.scale = 90, .scale_per_step = 200, .bias = 60};
  Forecasts forecasts({.players = 3});
  for (int lead = -400; lead <= 400; lead += 20) {
    for (int steps = 0; steps <= 120; steps += 20)
      forecasts.Add(lead, steps, truth.ChanceOf(lead, steps, 3));
  }
  const ChanceCurve fitted = forecasts.Fit({.scale = 20, .scale_per_step = 20, .bias = 0});
  EXPECT_NEAR(fitted.scale, 90, 3);
  EXPECT_NEAR(fitted.scale_per_step, 200, 6);
  EXPECT_NEAR(fitted.bias, 60, 2);
  for (const Forecasts::Band& band : forecasts.Bands(fitted))
    EXPECT_NEAR(band.forecast, band.outcome, 0.01);
}

}  // namespace
}  // namespace starhop
