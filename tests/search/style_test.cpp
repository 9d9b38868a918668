#include "search/levels/style.h"

#include <set>

#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "tests/search/searchers.h"
#include "tests/support/games.h"
#include "tests/support/habits.h"

namespace starhop {
namespace {

constexpr std::array kStyles = {Style::kRacer, Style::kBuilder, Style::kBlocker};

Habits HabitsOf(Style style) {
  Contender lone, rest;
  lone.player.settings().strength = {.level = 6, .style = style};
  rest.player.settings().strength = {.level = 6};
  for (int game = 0; game < 24; ++game) {
    EXPECT_LT(PlayOut(Position(), game % 2, lone, rest, 100, game).round(), 80);
  }
  return lone.habits;
}

TEST(Styles, EachShowsInItsOwnCount) {
  const Habits balanced = HabitsOf(Style::kBalanced);
  const auto ratio = [&](const Habits& habits, int Habits::*count) {
    return habits.Percent(count) / balanced.Percent(count);
  };
  const Habits racer = HabitsOf(Style::kRacer);
  EXPECT_GT(ratio(racer, &Habits::longest), 1.03);
  EXPECT_GT(ratio(racer, &Habits::gifts), 1.1);
  EXPECT_GT(ratio(HabitsOf(Style::kBuilder), &Habits::ladders), 1.15);
  EXPECT_GT(ratio(HabitsOf(Style::kBlocker), &Habits::blocks), 1.5);
}

TEST(Styles, NeverFavourStandingStillOrStayingAtHome) {
  int favoured = 0;
  for (const Style style : kStyles) {
    for (const Position& position : RandomGame({.players = 3}, 1, 90)) {
      const Preferences preferences(position, {.strength = {.level = 5, .style = style}},
                                    SearchKind::kMcts);
      for (const Move move : LegalMoves(position)) {
        const int bonus = preferences.BonusFor(move);
        favoured += bonus > 0;
        EXPECT_TRUE(bonus <= 0 || DistanceGained(position, move) > 0);
        const bool is_at_home = position.map(position.turn()).home.Has(move.from());
        EXPECT_FALSE(style == Style::kBlocker && is_at_home && bonus < 0);
      }
    }
  }
  EXPECT_GT(favoured, 0);
}

class Leanings : public EverySearcher {};
INSTANTIATE_TEST_SUITE_P(, Leanings, AllSearchersAndTables(), SearcherAndTable);

TEST_P(Leanings, AreLeftOutOfTheReportedScore) {
  for (const Position& position : RandomGame(rules(), 4, 12)) {
    const auto score = [&](Move move) {
      player.NewGame();
      return player.Search(position, {.depth = 1, .only = {move}}).lines[0].centimoves;
    };
    const Move move = std::ranges::max(LegalMoves(position), {},
                                       [&](Move m) { return DistanceGained(position, m); });
    player.settings().strength.style = Style::kBalanced;
    player.settings().varies = false;
    const int plain = score(move);
    player.settings().strength.style = Style::kRacer;
    player.settings().varies = true;
    EXPECT_EQ(score(move), plain);
  }
}

std::uint64_t KeyAfterFiveRounds(Player& player, int seed) {
  player.settings().seed = seed;
  player.NewGame();
  Position position;
  while (position.round() <= 5) position.Play(*player.Search(position, {.nodes = 500}).best());
  return position.key();
}

TEST(Variety, IsOffByDefaultAndRepeatsWithItsSeed) {
  Contender engine;
  Player& player = engine.player;
  EXPECT_EQ(KeyAfterFiveRounds(player, 1), KeyAfterFiveRounds(player, 2));
  player.settings().varies = true;
  std::set<std::uint64_t> keys;
  for (int seed = 1; seed <= 100; ++seed) keys.insert(KeyAfterFiveRounds(player, seed));
  EXPECT_GE(keys.size(), 50);
  EXPECT_EQ(KeyAfterFiveRounds(player, 3), KeyAfterFiveRounds(player, 3));
}

TEST(Gentlest, LosesToLevelZeroButGoesForwardAndFinishes) {
  Contender gentle, rival;
  gentle.player.settings().strength = {.by_elo = true, .elo = kGentlestElo};
  rival.player.settings().strength = {.level = 0};
  int wins = 0;
  for (int game = 0; game < 40; ++game)
    wins += PlayOut(Position(), game % 2, gentle, rival, 100, game).outcome()->winner == game % 2;
  EXPECT_LE(wins, 7);

  for (const int players : kPlayerCounts) {
    Position position({.players = players});
    while (!position.IsOver()) {
      const Move move = *gentle.player.Search(position, {}).best();
      EXPECT_TRUE(position.StepsLeft(position.turn()) <= 12 || DistanceGained(position, move) >= 0);
      position.Play(move);
    }
    EXPECT_EQ(position.outcome()->cause, Outcome::Cause::kTargetFilled);
    EXPECT_LT(position.round(), 100);
  }
}

}  // namespace
}  // namespace starhop
