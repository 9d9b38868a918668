#include <set>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "engine/route.h"
#include "search/eval/network_library.h"
#include "search/levels/skill.h"
#include "tests/search/searchers.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

struct LevelGame {
  Position end;
  std::vector<Move> moves;
};

// The node limit only keeps the upper levels cheap.
LevelGame PlayAtLevel(Player& player, const Rules& rules, int level, int seed) {
  player.settings().strength.level = level;
  player.settings().seed = seed;
  player.NewGame();
  LevelGame game{Position(rules)};
  while (!game.end.IsOver()) {
    game.moves.push_back(player.Search(game.end, {.nodes = 100}).best().value_or(Move::Pass()));
    EXPECT_TRUE(IsLegal(game.end, game.moves.back())) << Describe(game.end);
    game.end.Play(game.moves.back());
  }
  return game;
}

class Levels : public EverySearcher {};
INSTANTIATE_TEST_SUITE_P(, Levels, AllSearchersAndTables(), SearcherAndTable);

TEST_P(Levels, FinishWithoutSteppingBackOrShuffling) {
  for (const int level : {0, 4, 9}) {
    const LevelGame game = PlayAtLevel(player, rules(), level, 7 + level);
    EXPECT_LE(game.end.round(), 120) << level;
    Position position(rules());
    BySeat<Move> last{};
    for (const Move move : game.moves) {
      const Seat mover = position.turn();
      const bool near_home = position.StepsLeft(mover) <= 12;
      EXPECT_TRUE(near_home || DistanceGained(position, move) >= 0) << Describe(position);
      EXPECT_NE(move, Move(last[mover].to(), last[mover].from())) << Describe(position);
      last[mover] = move;
      position.Play(move);
    }
  }
}

TEST_P(Levels, RepeatWithASeedAndVaryWithAnother) {
  const std::vector<Move> moves = PlayAtLevel(player, rules(), 2, 1).moves;
  EXPECT_EQ(PlayAtLevel(player, rules(), 2, 1).moves, moves);
  EXPECT_NE(PlayAtLevel(player, rules(), 2, 2).moves, moves);
}

TEST_P(Levels, SearchTheSameNodesWhateverTheThreadsAndTheClock) {
  const Position position = RandomGame(rules(), 3, 30).back();
  player.settings().strength.dial = 900;
  player.settings().seed = 5;
  const Report alone = player.Search(position, {});
  EXPECT_LE(alone.nodes, SkillAt(900).nodes * 12 / 10);
  player.NewGame();
  ASSERT_TRUE(player.SetThreads(2).ok());
  const Report helped = player.Search(position, {.clock = std::chrono::hours(100)});
  EXPECT_EQ(helped.nodes, alone.nodes);
  EXPECT_EQ(helped.lines[0].moves, alone.lines[0].moves);

  player.settings().strength.dial = kTopOfDial;
  EXPECT_LT(player.Search(position, {.clock = Milliseconds(0)}).nodes, 1000);
}

TEST(Level, TheLowestFinishesUnderEveryRuleSet) {
  Player player;
  ASSERT_TRUE(player.SetHashSize(1).ok());
  const std::vector<Rules> rule_sets = MixedRuleSets();
  for (std::size_t i = 0; i < rule_sets.size(); i += 7) {
    const Position end = PlayAtLevel(player, rule_sets[i], 0, 1 + static_cast<int>(i)).end;
    EXPECT_GT(end.PliesLeft(), 0) << Describe(end);
  }
}

TEST(Level, NoneMissesAWinInOneOrHandsOneOver) {
  const Position to_win = At("B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40");
  const Position to_lose = At("A/AA/AAA/A1AA/5B7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B B 40");
  Player player;
  for (int level = 0; level < kFullLevel; ++level) {
    player.settings().strength.level = level;
    player.settings().seed = level + 1;
    EXPECT_EQ(player.Search(to_win, {.nodes = 100}).best(), MoveIn(to_win, "m6n2"));
    EXPECT_NE(player.Search(to_lose, {.nodes = 100}).best(), MoveIn(to_lose, "m6n2"));
  }
}

TEST(Level, LowOnesOverlookChainsThatHighOnesPlay) {
  Player player;
  const auto hops_a_move = [&](int level) {
    Position position;
    double hops = 0;
    const std::vector<Move> moves = PlayAtLevel(player, {}, level, 3).moves;
    for (const Move move : moves) {
      hops += static_cast<double>(ShortestRoute(position, move).size() - 1);
      position.Play(move);
    }
    return hops / static_cast<double>(moves.size());
  };
  EXPECT_LT(hops_a_move(0) + 0.3, hops_a_move(10));
}

TEST(Level, EvenTheHighestVariesItsOpening) {
  Player player;
  player.settings().strength.level = kFullLevel - 1;
  std::set<int> first_moves;
  for (int seed = 1; seed <= 12; ++seed) {
    player.settings().seed = seed;
    first_moves.insert(player.Search(Position(), {.nodes = 100}).lines[0].moves[0].code());
  }
  EXPECT_GE(first_moves.size(), 2);
}

TEST(Level, ReportsTheScoreOfTheMoveThatItPlays) {
  Player weak;
  weak.settings().strength.level = 0;
  weak.settings().seed = 1;
  Player judge;
  judge.SetNetwork(std::make_shared<Network>(*NetworkLibrary().ForLevels({}, EvalKind::kAuto)));
  for (const Position& position : RandomGame({}, 2, 30)) {
    const Line line = weak.Search(position, {}).lines[0];
    EXPECT_EQ(line.centimoves,
              judge.Search(position, {.depth = 1, .only = {line.moves[0]}}).lines[0].centimoves);
  }
}

TEST(Level, LevelsAndRatingsClimbOneDial) {
  EXPECT_EQ(Strength{}.Dial(), std::nullopt);
  EXPECT_EQ(Strength{.level = 0}.Dial(), 0);
  EXPECT_EQ(Strength{.level = 19}.Dial(), kTopOfDial);
  for (int level = 1; level < kFullLevel; ++level) {
    EXPECT_GT(Strength{.level = level}.Dial(), Strength{.level = level - 1}.Dial());
    const Strength rated{.level = 0, .by_elo = true, .elo = EloOfLevel(level)};
    EXPECT_EQ(rated.Dial(), Strength{.level = level}.Dial());
  }
  for (int dial = 1; dial <= kTopOfDial; ++dial) {
    EXPECT_GE(SkillAt(dial).nodes, SkillAt(dial - 1).nodes);
    EXPECT_LE(SkillAt(dial).nodes, SkillAt(dial - 1).nodes * 1.03 + 1);
  }
}

}  // namespace
}  // namespace starhop
