#include <thread>
#include <vector>

#include "engine/notation.h"
#include "engine/record.h"
#include "search/player.h"
#include "tests/c/handles.h"

namespace starhop {
namespace {

TEST(CBot, GivesTheEnginesMovesAndScoresOnSeveralThreads) {
  const auto compare = [](int players) {
    const auto bot = Own(starhop_bot_new(nullptr));
    Player player;
    Position position({.players = players});
    const auto game = Own(starhop_game_new(RulesText(position.rules()).c_str(), nullptr, nullptr));
    while (position.ply() < 12) {
      const Report own = player.Search(position, {.nodes = 400});
      const starhop_search search{.nodes = 400};
      const auto found = Own(starhop_bot_search(bot.get(), game.get(), &search, nullptr));
      ASSERT_EQ(found->lines[0].moves[0].text, MoveText(*own.best())) << players;
      ASSERT_EQ(found->lines[0].score, own.lines[0].centimoves) << players;
      ASSERT_EQ(found->lines[0].chances[1], own.lines[0].chances.win[1] / 1000.0);
      position.Play(*own.best());
      starhop_game_play(game.get(), found->lines[0].moves[0].text, nullptr);
    }
  };
  std::vector<std::thread> threads;
  threads.reserve(kPlayerCounts.size());
  for (const int players : kPlayerCounts) threads.emplace_back(compare, players);
  for (std::thread& thread : threads) thread.join();
}

TEST(CBot, FindsTheWayHome) {
  const auto game = Own(starhop_game_new(
      nullptr, "B/AA/AAA/A1AA/13/5A6/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40", nullptr));
  const auto bot = Own(starhop_bot_new(nullptr));
  const auto way = Own(starhop_bot_solve(bot.get(), game.get(), 0, 0, nullptr, nullptr));
  ASSERT_EQ(way->count, 2);
  EXPECT_TRUE(way->proven);
  EXPECT_EQ(way->moves[1].seat, 0);
  starhop_error error;
  EXPECT_EQ(starhop_bot_solve(bot.get(), game.get(), -1, 0, nullptr, &error), nullptr);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "nodes"));
}

TEST(CBot, ReportsSeveralLinesUntilItIsStopped) {
  const auto game = Own(starhop_game_new(nullptr, nullptr, nullptr));
  const auto bot = Own(starhop_bot_new(nullptr));
  const auto stop = Own(starhop_stop_new(nullptr));
  struct Seen {
    starhop_bot* bot;
    starhop_stop* stop;
    starhop_error overlap;
  } seen{bot.get(), stop.get(), {}};
  const auto on_progress = [](const starhop_analysis* so_far, void* context) {
    auto& mine = *static_cast<Seen*>(context);
    starhop_bot_set_level(mine.bot, 3, &mine.overlap);
    if (so_far->depth >= 4) starhop_stop_request(mine.stop);
  };
  const starhop_search search{
      .lines = 3, .infinite = 1, .stop = stop.get(), .on_progress = on_progress, .context = &seen};
  const auto found = Own(starhop_bot_search(bot.get(), game.get(), &search, nullptr));
  ASSERT_EQ(found->count, 3);
  EXPECT_GE(found->depth, 4);
  EXPECT_GE(found->lines[0].score, found->lines[2].score);
  EXPECT_EQ(found->lines[0].moves[1].seat, 1);
  EXPECT_THAT(seen.overlap, Says(STARHOP_BUSY, "busy"));
}

TEST(CBot, PlaysAtALevelOrARating) {
  const auto game = Own(starhop_game_new(nullptr, nullptr, nullptr));
  const auto bot = Own(starhop_bot_new(nullptr));
  const auto nodes = [&] {
    return Own(starhop_bot_search(bot.get(), game.get(), nullptr, nullptr))->nodes;
  };
  ASSERT_EQ(starhop_bot_set_option(bot.get(), "seed", "1", nullptr), STARHOP_OK);
  ASSERT_EQ(starhop_bot_set_elo(bot.get(), 3300, nullptr), STARHOP_OK);
  const std::int64_t strong = nodes();
  ASSERT_EQ(starhop_bot_set_level(bot.get(), 0, nullptr), STARHOP_OK);
  EXPECT_LT(10 * nodes(), strong);
}

TEST(CBot, RefusesBadSettings) {
  const auto game = Own(starhop_game_new(nullptr, nullptr, nullptr));
  const auto bot = Own(starhop_bot_new(nullptr));
  starhop_error error;
  starhop_bot_set_level(bot.get(), 21, &error);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "level cannot be '21'"));
  starhop_bot_set_option(bot.get(), "Speed", "9", &error);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "not an option"));
  starhop_bot_set_option(bot.get(), "Hash", "33554432", &error);
  EXPECT_THAT(error, Says(STARHOP_NO_MEMORY, "Hash"));
  const starhop_search search{.nodes = -1};
  EXPECT_EQ(starhop_bot_search(bot.get(), game.get(), &search, &error), nullptr);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "nodes cannot be -1"));
  EXPECT_EQ(starhop_bot_explain(bot.get(), game.get(), "a1a1", 0, nullptr, &error), nullptr);
  EXPECT_EQ(error.status, STARHOP_ILLEGAL_MOVE);
}

TEST(CBot, ExplainsAMissedWin) {
  const auto game = Own(starhop_game_new(
      nullptr, "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40", nullptr));
  const auto bot = Own(starhop_bot_new(nullptr));
  const auto said = Own(starhop_bot_explain(bot.get(), game.get(), "m6m7", 2000, nullptr, nullptr));
  EXPECT_STREQ(said->verdict, "blunder");
  EXPECT_TRUE(said->played->reasons[0].is_warning);
  EXPECT_STREQ(said->better->move.text, "m6n2");
  EXPECT_STREQ(said->better->reasons[0].tag, "win");
  EXPECT_THAT(std::vector(said->better->reasons[0].holes, said->better->reasons[0].holes + 10),
              testing::Each(testing::Ge(111)));
  EXPECT_EQ(said->chances_before[0], 1);
}

}  // namespace
}  // namespace starhop
