#include <cmath>

#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "search/eval/evaluator.h"
#include "search/player.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

class EveryEvaluation : public testing::TestWithParam<EvalKind> {};

INSTANTIATE_TEST_SUITE_P(Both, EveryEvaluation,
                         testing::Values(EvalKind::kNetwork, EvalKind::kClassical));

TEST_P(EveryEvaluation, IsTheSameFromEverySeat) {
  Player player;
  player.settings().eval = GetParam();
  for (const int players : kPlayerCounts) {
    const std::vector<Position> game = RandomGame({.players = players}, 3, 40 * players);
    for (std::size_t ply = 0; ply < game.size(); ply += 7) {
      const BySeat<int> leads = player.Evaluate(game[ply]);
      for (const Image& image : ImagesOf(game[ply])) {
        // A mirror reverses the order of play, and a network only learns that it changes little.
        if (image.mirrored && (players > 2 || GetParam() == EvalKind::kNetwork)) continue;
        const BySeat<int> seen = player.Evaluate(image.position);
        for (Seat seat = 0; seat < players; ++seat) {
          ASSERT_EQ(seen[image.seats[seat]], leads[seat]) << Describe(game[ply]);
        }
      }
    }
  }
}

TEST(Evaluation, UpdatedMoveByMoveEqualsAFreshOne) {
  const ParameterSets parameters;
  for (const int players : kPlayerCounts) {
    const Position start({.players = players, .round_limit = 20});
    const Evaluation evaluation(start, parameters.For(players));
    Evaluator walker(evaluation, start);
    Random random(players);
    while (!walker.position().IsOver()) {
      const std::vector<Move> moves = LegalMoves(walker.position());
      walker.Play(moves[0]);
      walker.Undo(moves[0]);
      walker.Play(moves[random.Below(moves.size())]);
      ASSERT_EQ(walker.Leads(), Evaluator(evaluation, walker.position()).Leads());
      ASSERT_EQ(walker.Lead(), walker.Leads()[0]);
    }
  }
}

TEST(Evaluation, PrefersProgressTheCentreAndNoStraggler) {
  Player player;
  player.settings().eval = EvalKind::kClassical;
  const auto lead = [&](const std::string& south) {
    return player.Evaluate(At("B/BB/BBB/BBBB/13/12/11/10/" + south + " A 20"))[0];
  };
  const int together = lead("9/3AAA4/4AAAA3/4AAA5/13/4/3/2/1");
  EXPECT_GT(lead("4A4/3AAA4/4AAAA3/4AA6/13/4/3/2/1"), together);
  EXPECT_LT(lead("9/AAA7/AAAA7/AAA9/13/4/3/2/1"), together);
  // The same rows in all, but with one marble far behind.
  EXPECT_LT(lead("4A4/3AAAA3/4AAAA3/12/13/4/3/2/A"), together);
}

TEST(Parameters, DefaultsLieInTheirRanges) {
  for (const ParameterInfo& info : ParameterInfos()) {
    for (const int value : info.defaults) {
      EXPECT_TRUE(info.min <= value && value <= info.max) << info.name;
    }
  }
}

TEST(FixedMath, AgreesWithTheLibrary) {
  const Decay decay(64);
  for (int gap = 0; gap < 2000; gap += 13) {
    EXPECT_NEAR(decay(gap), kFixedOne * std::exp(-gap / 64.0), 1.5);
  }
  for (int x = kFixedOne; x <= 6 * kFixedOne; x += 512) {
    EXPECT_NEAR(FixedLog(x), kFixedOne * std::log(1.0 * x / kFixedOne), 1.5);
  }
}

}  // namespace
}  // namespace starhop
