#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "tests/search/coach/positions.h"

namespace starhop::coach {
namespace {

Judgement Weigh(const Position& position, absl::string_view move, std::int64_t nodes = 4000) {
  return Judge(SmallEffort(nodes)).Weigh(position, MoveIn(position, move));
}

TEST(Verdicts, FollowTheDocumentedThresholds) {
  using enum Verdict;
  const struct {
    int chance_lost, loss, players;
    Verdict verdict;
  } cases[] = {{0, 0, 2, kBest},         {500, 29, 2, kGood},        {69, 99, 2, kGood},
               {70, 30, 2, kInaccuracy}, {149, 199, 2, kInaccuracy}, {150, 30, 2, kMistake},
               {299, 399, 2, kMistake},  {300, 30, 2, kBlunder},     {0, 100, 2, kInaccuracy},
               {0, 200, 6, kMistake},    {0, 400, 3, kBlunder},      {34, 50, 4, kGood},
               {35, 50, 4, kInaccuracy}, {50, 50, 6, kMistake},      {200, 50, 3, kBlunder}};
  for (const auto& [chance_lost, loss, players, verdict] : cases) {
    EXPECT_EQ(VerdictOn(chance_lost, loss, players), verdict) << chance_lost << " " << loss;
  }
}

TEST(Verdicts, AWonGameCountsTheMovesWasted) {
  EXPECT_EQ(Weigh(OneFromHome(), "m6n2").loss, 0);
  const Judgement dawdle = Weigh(OneFromHome(), "m6m7");
  EXPECT_EQ(dawdle.loss, 100);
  EXPECT_EQ(dawdle.verdict, Verdict::kInaccuracy);
  EXPECT_EQ(MoveText(dawdle.best.move()), "m6n2");
  // Two ways to win as fast are both the best.
  EXPECT_EQ(Weigh(TwoFromHome(), "l6m6").verdict, Verdict::kBest);
  EXPECT_EQ(Weigh(TwoFromHome(), "l6m7").verdict, Verdict::kBest);
}

TEST(Verdicts, AWinThrownAwayIsABlunder) {
  const Position position =
      Armies({"q1 p1 p2 o1 o2 o3 n1 n3 n4 m6", "a1 b1 b2 c1 c2 c3 d1 d3 d4 e6"});
  const Judgement judgement = Weigh(position, "m6m7");
  EXPECT_EQ(judgement.verdict, Verdict::kBlunder);
  EXPECT_EQ(judgement.best.line.chances.win[0], 1000);
  EXPECT_EQ(judgement.played.line.chances.win[0], 0);
  EXPECT_THAT(judgement.loss, testing::AllOf(testing::Ge(100), testing::Le(300)));
}

TEST(Verdicts, AStepBackIsWorseThanALongChainAtEveryPlayerCount) {
  for (const int players : kPlayerCounts) {
    Position position = Opening("d1e6", {.players = players});
    position.SetTurn(0);
    EXPECT_GE(Weigh(position, "e6d1").verdict, Verdict::kInaccuracy) << players;
    EXPECT_LT(Weigh(position, "b1f6").loss, Weigh(position, "e6d1").loss) << players;
  }
}

TEST(Judge, GivesTheSameAnswerWhateverItWasAskedBefore) {
  for (const int players : kPlayerCounts) {
    const std::vector<Position> game = RandomGame({.players = players}, 1, 12);
    Judge used(SmallEffort(2000));
    for (std::size_t ply = 0; ply + 1 < game.size(); ++ply) {
      const Move move = MoveBetween(game[ply], game[ply + 1]);
      const Judgement fresh = Judge(SmallEffort(2000)).Weigh(game[ply], move);
      const Judgement again = used.Weigh(game[ply], move);
      EXPECT_EQ(again.loss, fresh.loss);
      EXPECT_EQ(again.best.line.moves, fresh.best.line.moves);
      EXPECT_EQ(used.Weigh(game[ply], fresh.best.move()).verdict, Verdict::kBest);
    }
  }
}

TEST(Judge, StillAnswersWhenStoppedAtOnce) {
  Judge judge({.nodes = 1'000'000'000'000, .hash_mib = 1});
  const Signals stopped{.stop = true};
  for (const Position& position : {Position(), Position({.players = 6}), TwoFromHome()}) {
    const Move move = LegalMoves(position).back();
    const Assessment explanation = Explain(judge, position, move, stopped);
    EXPECT_EQ(explanation.judgement.played.move(), move);
    EXPECT_THAT(explanation.reasons, testing::Not(testing::IsEmpty()));
  }
}

}  // namespace
}  // namespace starhop::coach
