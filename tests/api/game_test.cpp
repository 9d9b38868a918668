#include "api/game.h"

#include <gmock/gmock.h>

#include "api/options/rule_options.h"

namespace starhop::api {
namespace {

Hole At(const char* name) { return ParseHole(name).value(); }

TEST(ApiGame, RefusesAMoveWithACodeAndItsFacts) {
  using enum MoveRefusal::Code;
  Game game;
  const auto refusal = [&](const char* move) { return RefusalIn(game.Play(move)); };
  EXPECT_EQ(refusal("0000"), MoveRefusal{kMayNotPass});
  EXPECT_EQ(refusal("e5f5"), (MoveRefusal{kNoMarble, At("e5"), At("f5")}));
  EXPECT_EQ(refusal("n1m5"), (MoveRefusal{kRivalsMarble, At("n1"), At("m5"), 1}));
  EXPECT_EQ(refusal("c1d1"), (MoveRefusal{kOccupied, At("c1"), At("d1"), 0}));
  EXPECT_EQ(refusal("c1c1"), (MoveRefusal{kSameHole, At("c1"), At("c1")}));
  EXPECT_EQ(refusal("a1i5"), (MoveRefusal{kNoWay, At("a1"), At("i5")}));
  EXPECT_EQ(refusal("c1-e5-g5"), (MoveRefusal{kNoJump, At("e5"), At("g5")}));
  EXPECT_EQ(RefusalIn(game.Play(Move(At("a1"), At("i5")))),
            (MoveRefusal{kNoWay, At("a1"), At("i5")}));
  EXPECT_FALSE(game.Play("is not legal").ok());
  EXPECT_EQ(refusal("is not legal"), std::nullopt);
  EXPECT_EQ(game.position(), Position());
}

TEST(ApiGame, PlaysAllMovesOrNoneAndUndoesThem) {
  Game game;
  const std::vector<absl::string_view> moves = {"c1e5", "n1m5", "c1e5"};
  EXPECT_FALSE(game.PlayAll(moves).ok());
  EXPECT_EQ(game.position(), Position());
  EXPECT_TRUE(game.PlayAll(std::span(moves).first(2)).ok());
  EXPECT_EQ(game.moves().size(), 2);
  EXPECT_TRUE(game.Undo() && game.Undo());
  EXPECT_FALSE(game.Undo());
  EXPECT_EQ(game.position(), Position());
}

TEST(ApiGame, UndoesAWin) {
  Game game;
  ASSERT_TRUE(game.SetFen("B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40").ok());
  const Position before = game.position();
  ASSERT_TRUE(game.Play("m6n2").ok());
  EXPECT_TRUE(game.position().IsOver());
  game.Undo();
  EXPECT_FALSE(game.position().IsOver());
  EXPECT_EQ(game.position(), before);
}

TEST(ApiGame, TakesRulesFromOptions) {
  Game game;
  OptionTable options;
  AddRuleOptions(game, options);
  EXPECT_TRUE(options.Set("players", 6).ok());
  EXPECT_TRUE(options.Set("RestInOtherPoints", false).ok());
  EXPECT_FALSE(options.Set("Marbles", 15).ok());
  EXPECT_EQ(game.position().rules(), (Rules{.players = 6, .rest_in_other_points = false}));
}

}  // namespace
}  // namespace starhop::api
