#include <gmock/gmock.h>

#include "base/text.h"
#include "protocol/client/engine.h"
#include "tests/support/games.h"

namespace starhop::client {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(InfoLine, GivesEveryField) {
  const Info info = ParseInfo(
      SplitWords("depth 9 seldepth 14 multipv 2 score mate -3 upperbound wdl 1 2 997 nodes "
                 "5000000000 nps 7 hashfull 12 pv c1e5 o1m5 time 40 winprob 200 300 500"));
  EXPECT_EQ(info.depth, 9);
  EXPECT_EQ(info.seldepth, 14);
  EXPECT_EQ(info.multipv, 2);
  EXPECT_EQ(info.score, (ReportedScore{-3, true}));
  EXPECT_TRUE(info.is_bound);
  EXPECT_THAT(info.wdl, ElementsAre(1, 2, 997));
  EXPECT_THAT(info.winprob, ElementsAre(200, 300, 500));
  EXPECT_EQ(info.nodes, 5'000'000'000);
  EXPECT_EQ(info.nps, 7);
  EXPECT_EQ(info.hashfull, 12);
  EXPECT_EQ(info.milliseconds, 40);
  EXPECT_EQ(info.pv, "c1e5 o1m5");
}

TEST(InfoLine, LeavesOutWhatIsMalformed) {
  const Info info = ParseInfo(SplitWords("depth nodes 12 score cp 1e99 string depth 4"));
  EXPECT_EQ(info.depth, std::nullopt);
  EXPECT_EQ(info.score, std::nullopt);
  EXPECT_EQ(info.nodes, 12);
  EXPECT_EQ(info.text, "depth 4");
}

TEST(OptionLine, ChecksValuesAndKeepsTheEnginesSpelling) {
  const EngineOption spin =
      *ParseOption(SplitWords("name Max min Depth type spin default 3 min 1 max 9"));
  EXPECT_EQ(*spin.CommandFor("9"), "setoption name Max min Depth value 9");
  EXPECT_THAT(spin.CommandFor("10").status().ToString(), HasSubstr("at most 9"));
  EXPECT_THAT(spin.CommandFor("many").status().ToString(), HasSubstr("a number"));

  const EngineOption combo =
      *ParseOption(SplitWords("name S type combo default A var A var Two Words"));
  EXPECT_EQ(*combo.CommandFor("two words"), "setoption name S value Two Words");
  EXPECT_THAT(combo.CommandFor("B").status().ToString(), HasSubstr("A or Two Words"));

  const EngineOption text = *ParseOption(SplitWords("name File type string default my max file"));
  EXPECT_EQ(text.default_value, "my max file");
  EXPECT_THAT(text.CommandFor("a\nquit").status().ToString(), HasSubstr("one line"));

  const EngineOption button = *ParseOption(SplitWords("name Clear Hash type button"));
  EXPECT_EQ(*button.CommandFor("true"), "setoption name Clear Hash");
  EXPECT_EQ(*button.CommandFor("false"), "");
}

TEST(GoLine, NamesTheClocksAsEachDialectDoes) {
  SearchLimits limits{.nodes = 9};
  limits.clocks[0] = {Milliseconds(500), Milliseconds(5)};
  limits.clocks[1] = {Milliseconds(-3), Milliseconds(0)};
  limits.clocks[2] = {Milliseconds(7), Milliseconds(1)};
  EXPECT_EQ(GoCommand(limits, Dialect::kUgi),
            "go p1time 500 p2time 1 p3time 7 p1inc 5 p2inc 0 p3inc 1 nodes 9");
  EXPECT_EQ(GoCommand(limits, Dialect::kUci),
            "go wtime 500 btime 1 p3time 7 winc 5 binc 0 p3inc 1 nodes 9");
  EXPECT_EQ(GoCommand({}, Dialect::kUgi), "go infinite");
}

TEST(PositionLine, HasAFenOnlyAwayFromTheStart) {
  GameLine game;
  EXPECT_EQ(game.command(), "position startpos");
  game.Play(MoveIn(game.position(), "c1e5"));
  GameLine later(game.position());
  later.Play(MoveIn(later.position(), "o1m5"));
  EXPECT_EQ(game.command(), "position startpos moves c1e5");
  EXPECT_EQ(later.command(),
            "position fen B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A B 1 moves o1m5");
  const std::string other_seating = "1/2/3/4/BBBB9/BBB9/BB9/B9/9/10/11/12/13/AAAA/AAA/AA/A A ";
  EXPECT_EQ(GameLine(At(other_seating + "1")).command(), "position fen " + other_seating + "2");
}

}  // namespace
}  // namespace starhop::client
