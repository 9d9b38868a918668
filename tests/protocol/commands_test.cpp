// Setting up positions, and asking about them.
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/notation.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

TEST(Commands, EverySpellingOfAPositionAgrees) {
  const std::string fen = "B/BB/1BB/BBBB/4B8/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A A 2";
  EngineProcess engine;
  for (const std::string& commands : Lines{
           "position fen " + fen,
           "position startpos moves c1e5 o1m5",
           "position fen startpos moves C1-E5 O1M5",
           "position startpos moves c1e5 moves o1m5 moves",
           absl::StrCat("position fen ", kStartFen, " moves c1e5 o1m5"),
           "position startpos moves c1e5\nmoves o1m5",
       }) {
    engine.Send("position fen ", kStuckFen, "\n", commands);
    EXPECT_EQ(engine.Query("fen"), fen) << commands;
  }
}

TEST(Commands, AResentGameDoesNotDependOnWhatWasSentBefore) {
  const Lines commands = {
      "position startpos",
      "position startpos moves c1e5",
      "position startpos moves c1e5 o1m5",
      "position startpos moves c1e5 o1m5 a1a1",
      "position startpos moves c1e5 o1m51",
      "position startpos moves c1e7",
      "position startpos c1e5",
      absl::StrCat("position fen ", kStartFen),
      absl::StrCat("position fen ", kStartFen, "0"),
      absl::StrCat("position fen ", kStartFen, " 0"),
  };
  EngineProcess engine;
  for (const std::string& command : commands) {
    const Lines fresh = OutputFor(command + "\nquery fen\n");
    for (const std::string& earlier : commands) {
      engine.Ask(earlier, "\nmoves d4e9");
      EXPECT_EQ(engine.Ask(command, "\nquery fen").at(0), fresh.at(0)) << earlier;
    }
  }
  engine.Send("position startpos\nsetoption name Players value 3\nposition startpos");
  EXPECT_THAT(engine.Query("fen"), HasSubstr("C"));
}

TEST(Commands, AFenSetsItsOwnTableAndStartposFollowsTheOptions) {
  EngineProcess engine;
  engine.Send("position fen ", kStuckFen);
  EXPECT_EQ(engine.Query("moves"), "0000");
  EXPECT_EQ(engine.Query("path 0000"), "0000");
  EXPECT_EQ(BestMove(engine.Go("depth 2")), "0000");
  engine.Send("moves 0000 i2j2");
  EXPECT_EQ(engine.Query("turn"), "3");
  engine.Send("position startpos");
  EXPECT_EQ(engine.Query("fen"), kStartFen);
}

TEST(Commands, QueriesFollowAGameToItsEnd) {
  EngineProcess engine;
  const char* const questions = "query p1turn\nquery turn\nquery gameover\nquery result";
  EXPECT_THAT(engine.Ask("position fen ", kWinInOneFen, "\n", questions),
              ElementsAre("response true", "response 1", "response false", "response none"));
  EXPECT_THAT(
      engine.Ask("moves m6n2\n", questions, "\nquery moves"),
      ElementsAre("response false", "response 2", "response true", "response p1win", "response"));
  engine.Set("RoundLimit", 1);
  engine.Send("moves c1e5 o1m5");
  EXPECT_EQ(engine.Query("result"), "draw");
}

TEST(Commands, QueryListsMovesAndRoutes) {
  EngineProcess engine;
  EXPECT_EQ(engine.Query("moves"),
            "c1e5 c1e7 c2e6 c2e8 c3e7 c3e9 d1e5 d1e6 d2e6 d2e7 d3e7 d3e8 d4e8 d4e9");
  engine.Send("moves c1e5 o1m5");
  EXPECT_EQ(engine.Query("path a1e7"), "a1-c1-e7");
  EXPECT_EQ(engine.Query("path e5f5"), "e5-f5");
}

TEST(Commands, PerftListsEachMoveAndTheTotal) {
  EXPECT_THAT(OutputFor("go perft 0\n"), ElementsAre("Nodes searched: 1"));
  EXPECT_THAT(OutputFor("go perft 2\n"),
              AllOf(SizeIs(15), Contains("c1e5: 14"), Contains("Nodes searched: 196")));
  EXPECT_EQ(OutputFor("setoption name Players value 6\ngo perft 4\n").back(),
            "Nodes searched: 40189");
  EXPECT_THAT(OutputFor(absl::StrCat("position fen ", kWinInOneFen, " moves m6n2\ngo perft 3\n")),
              ElementsAre("Nodes searched: 0"));
}

TEST(Commands, StopEndsPerft) {
  EXPECT_THAT(OutputFor("go perft 30\nisready\nstop\n"),
              ElementsAre("readyok", HasSubstr("perft stopped"), "Nodes searched: 0"));
}

TEST(Commands, TheBoardNamesEveryHoleAndMarble) {
  const Lines lines = OutputFor("setoption name Jumps value long\nmoves c1e5\nd\n");
  const Position position = Position().After(MoveIn(Position(), "c1e5"));
  for (const Hole hole : kHoles) {
    const std::optional<Seat> seat = position.SeatAt(hole);
    const std::string label = (seat ? std::string{SeatLetter(*seat), ':'} : "") + HoleName(hole);
    EXPECT_THAT(SplitWords(lines.at(kRowCount - 1 - RowOf(hole))), Contains(::testing::Eq(label)));
  }
  EXPECT_THAT(lines, AllOf(Contains(StartsWith("Fen: B/BB/")), Contains("Rules: Jumps long"),
                           Contains("B to move in round 1")));
  EXPECT_EQ(OutputFor(absl::StrCat("position fen ", kWinInOneFen, " moves m6n2\nd\n")).back(),
            "A has won with a full target");
}

TEST(Commands, EvalShowsWhoLeads) {
  // B has sealed q1 and A is far ahead.
  EXPECT_THAT(
      OutputFor(
          "position fen 1/BB/BAB/AAAA/4AAAAA4/12/11/10/9/10/11/12/13/4/BBB/BB/B A 199\neval\n"),
      ElementsAre(StartsWith("Seat"), MatchesRegex("A +34 +\\+[0-9]+"),
                  MatchesRegex("B +66 +-[0-9]+"), StartsWith("A to move"),
                  StartsWith("Evaluation: ")));
}

TEST(Commands, HelpCoversEveryCommandAndOption) {
  const std::string help = absl::StrJoin(OutputFor("help\n"), "\n");
  for (const absl::string_view command : SplitWords(
           "ugi uci ccp isready setoption uginewgame ucinewgame position moves go stop ponderhit "
           "query explain d eval bench help quit")) {
    EXPECT_THAT(help, ::testing::ContainsRegex(absl::StrCat("\n  ", command, "[ \n]")));
  }
  for (const std::string& line : OutputFor("ugi\n")) {
    if (!line.starts_with("option")) continue;
    const Lines name_and_rest = absl::StrSplit(line.substr(sizeof("option name")), " type ");
    EXPECT_THAT(help, HasSubstr(name_and_rest[0] + ": type " + name_and_rest[1]));
  }
}

}  // namespace
}  // namespace starhop
