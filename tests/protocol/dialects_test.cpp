// The handshakes, and where UGI, UCI and CCP differ.
#include <absl/strings/str_join.h>

#include "protocol/server/print/report_text.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

TEST(Uci, KnowsDebugAndRegister) {
  EXPECT_THAT(
      OutputFor("debug on\nquery turn\ndebug off\nregister later\n"),
      ElementsAre("info string received 'query turn'", "response 1",
                  "info string received 'debug off'", "registration checking", "registration ok"));
}

TEST(Dialects, EachHandshakeNamesTheEngineAndItsOptions) {
  for (const std::string dialect : {"ugi", "uci", "ccp"}) {
    const Lines lines = OutputFor(dialect + "\n");
    ASSERT_GT(lines.size(), 3U);
    EXPECT_THAT(lines[0], MatchesRegex("id name Starhop [0-9.]+"));
    EXPECT_THAT(lines[1], StartsWith("id author "));
    EXPECT_THAT(Lines(lines.begin() + 2, lines.end() - 1), Each(StartsWith("option name ")));
    EXPECT_EQ(lines.back(), dialect + "ok");
  }
}

TEST(Dialects, MateCountsPliesButForUci) {
  // A needs two steps, from l5 to n2.
  const char* const fen = "B/AA/AAA/A1AA/13/4A7/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";
  EngineProcess engine;
  engine.Set("Search", "alphabeta");
  for (const auto& [handshake, win, loss] :
       {std::tuple("", 3, -2), {"uci", 2, -1}, {"ccp", 3, -2}, {"ugi", 3, -2}}) {
    engine.Ask(handshake, "\nposition fen ", fen);
    const Lines winning = engine.Go(absl::StrCat("mate ", win));
    EXPECT_EQ(FinalNumber(winning, "mate"), win) << handshake;
    engine.Send("moves ", BestMove(winning));
    EXPECT_EQ(FinalNumber(engine.Go("depth 4"), "mate"), loss) << handshake;
  }
}

TEST(Dialects, UciCountsTheMoversOwnMovesAtAnyTable) {
  const Position root(Rules{.players = 3});
  for (const auto& [plies, moves] :
       {std::pair(1, 1), {3, 1}, {4, 2}, {-1, -1}, {-3, -1}, {-5, -2}}) {
    const Report report{.lines = {Line{.mate_plies = plies}}};
    EXPECT_THAT(InfoLines({.dialect = Dialect::kUci}, root, report),
                HasSubstr(absl::StrCat("score mate ", moves, " ")));
  }
}

TEST(Dialects, CcpSpellsMovesAsRoutesOfCells) {
  EngineProcess engine;
  engine.Ask("ccp\nposition cells ", CellsOf(Position()), " player 0 ply 0");
  EXPECT_EQ(engine.Query("fen"), kStartFen);
  EXPECT_THAT(engine.Query("moves"), StartsWith("3-14 3-16 4-15 "));
  EXPECT_THAT(engine.Ask("moves 3-14 o1m5"), IsEmpty());
  EXPECT_EQ(engine.Query("path 0-16"), "0-3-16");

  const Lines lines = engine.Go("depth 3 searchmoves 0-3-16");
  EXPECT_EQ(lines.back(), "bestmove 0-3-16");
  const std::string line = absl::StrJoin(WordsAfter(lines[lines.size() - 2], "pv"), " ");
  EXPECT_THAT(line, MatchesRegex("0-3-16( [0-9]+(-[0-9]+)+)+"));
  for (const char* wrong : {"0-121", "0", "0--16", "0-4-16"}) {
    EXPECT_THAT(engine.Ask("moves ", wrong), ElementsAre(IsErrorNaming(wrong)));
  }
  EXPECT_THAT(engine.Ask("moves ", line), IsEmpty());
  EXPECT_THAT(engine.Ask("position fen ", kStuckFen, "\nquery moves\nmoves 0000"),
              ElementsAre("response 0000"));
}

}  // namespace
}  // namespace starhop
