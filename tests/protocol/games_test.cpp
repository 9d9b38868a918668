// Whole games, refereed as a UGI manager does it.
#include "tests/support/games.h"

#include <tuple>

#include "engine/fen.h"
#include "engine/notation.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

void PlayThrough(const Rules& rules, absl::string_view search) {
  EngineProcess engine;
  engine.Ask("ugi");
  engine.Set("Search", search);
  for (const auto& [name, value] : ChangedRules(rules)) engine.Set(name, value);
  engine.Send("uginewgame");

  Position position(rules);
  std::string game = "position startpos moves";
  while (!position.IsOver()) {
    ASSERT_EQ(engine.Query("gameover"), "false");
    ASSERT_EQ(engine.Query("turn"), absl::StrCat(position.turn() + 1));
    const std::string text = BestMove(engine.Go("nodes 300"));
    const absl::StatusOr<Move> move = ParseMove(position, text);
    ASSERT_TRUE(move.ok()) << move.status() << " in " << Describe(position);
    position.Play(*move);
    absl::StrAppend(&game, " ", text);
    engine.Send(game);
  }
  EXPECT_EQ(engine.Query("gameover"), "true");
  EXPECT_EQ(engine.Query("result"), ResultText(position.outcome()));
  EXPECT_EQ(engine.Query("fen"), FenOf(position));
}

class WholeGame : public ::testing::TestWithParam<std::tuple<int, std::string>> {};

TEST_P(WholeGame, EndsWithTheRefereesResult) {
  const auto& [players, search] = GetParam();
  PlayThrough({.players = players}, search);
}

INSTANTIATE_TEST_SUITE_P(Tables, WholeGame,
                         ::testing::Combine(::testing::ValuesIn(kPlayerCounts),
                                            ::testing::Values("alphabeta", "mcts")),
                         [](const auto& test) {
                           return absl::StrCat(std::get<1>(test.param), std::get<0>(test.param));
                         });

TEST(WholeGames, WithEveryHouseRuleChanged) {
  PlayThrough({.players = 3,
               .marbles = 15,
               .jumps = Jumps::kLong,
               .rest_in_other_points = false,
               .target_lock = TargetLock::kOff,
               .win_rule = WinRule::kOwn,
               .round_limit = 60},
              "auto");
}

}  // namespace
}  // namespace starhop
