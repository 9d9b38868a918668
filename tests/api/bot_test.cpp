#include "api/bot.h"

#include <future>
#include <thread>

#include <gmock/gmock.h>

#include "api/game.h"

namespace starhop::api {
namespace {

TEST(ApiBot, PlaysAGameAndExplainsAMove) {
  Game game;
  Bot bot;
  ASSERT_TRUE(bot.options().Set("Skill Level", 8).ok());
  while (const std::optional<Move> move =
             bot.Search(game.position(), {.nodes = 500}).report.best()) {
    ASSERT_TRUE(game.Play(*move).ok());
  }
  EXPECT_EQ(game.position().outcome()->cause, Outcome::Cause::kTargetFilled);

  const Move last = game.moves().back();
  game.Undo();
  const Explanation explanation = bot.Explain(game.position(), last, 5000).value();
  EXPECT_EQ(explanation.verdict, Verdict::kBest);
  EXPECT_EQ(explanation.played.reasons[0].tag, "win");
  EXPECT_THAT(explanation.played.reasons[0].sentence, testing::HasSubstr("win"));
}

TEST(ApiBot, RefusesToExplainAnIllegalMove) {
  EXPECT_EQ(RefusalIn(Bot().Explain(Position(), Move::Pass()).status()),
            MoveRefusal{MoveRefusal::Code::kMayNotPass});
}

TEST(ApiBot, HasTypedOptions) {
  Bot bot;
  OptionTable& options = bot.options();
  EXPECT_TRUE(options.Set("multipv", 3).ok());
  EXPECT_TRUE(options.Set("Search", "MCTS").ok());
  EXPECT_TRUE(options.Set("UCI_LimitStrength", "false").ok());
  EXPECT_TRUE(options.Set("Clear Hash").ok());
  EXPECT_EQ(options.Set("MultiPV", 0).message(), "MultiPV cannot be '0'; expected 1 to 256");
  EXPECT_FALSE(options.Set("MultiPV", true).ok());
  EXPECT_TRUE(absl::IsNotFound(options.Set("Colour", 1)));
  EXPECT_EQ(options.Find("MultiPV")->value, Option::Value(3));
  EXPECT_EQ(options.Find("MultiPV")->initial, Option::Value(1));
  EXPECT_EQ(options.Find("Search")->value, Option::Value("mcts"));
  EXPECT_EQ(bot.Search(Position(), {.nodes = 500}).report.lines.size(), 3);
}

TEST(ApiBot, SearchesOnTheCallersThreadUntilItsOwnCallbackStopsIt) {
  const auto control = std::make_shared<SearchControl>();
  const std::thread::id caller = std::this_thread::get_id();
  std::string events;
  const auto note = [&](char event) {
    events += std::this_thread::get_id() == caller ? event : '?';
  };
  Bot().StartSearch(
      Position(), {}, /*infinite=*/true, control,
      {.on_progress =
           [&](const Report& report) {
             note('p');
             if (report.depth >= 3) control->Stop();
           },
       .on_result = [&](const SearchResult& result) { note(result.report.best() ? 'r' : '?'); },
       .on_end = [&](const absl::Status& status) { note(status.ok() ? 'e' : '?'); }});
  EXPECT_THAT(events, testing::MatchesRegex("p+re"));
}

TEST(ApiBot, OnItsOwnThreadHoldsAPonderedMoveUntilPonderingEnds) {
  std::promise<void> has_result;
  std::promise<bool> ended_while_pondering;
  const auto control = std::make_shared<SearchControl>(/*pondering=*/true);
  Bot bot(Bot::Runs::kOnOwnThread);
  bot.StartSearch(Position(), {.depth = 2}, /*infinite=*/false, control,
                  {.on_result = [&](const SearchResult&) { has_result.set_value(); },
                   .on_end =
                       [&](const absl::Status&) {
                         ended_while_pondering.set_value(control->signals().pondering);
                       }});
  has_result.get_future().wait();
  EXPECT_TRUE(bot.Explain(Position(), std::nullopt, 1000).ok());
  control->EndPondering();
  EXPECT_FALSE(ended_while_pondering.get_future().get());
}

}  // namespace
}  // namespace starhop::api
