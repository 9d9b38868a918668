// The limits of `go`, and the lines that answer it.
#include <tuple>

#include "base/text.h"
#include "protocol/server/parse/go_request.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

Limits LimitsFor(absl::string_view words, Seat turn, Dialect dialect = Dialect::kUgi) {
  Position position(Rules{.players = 6});
  position.SetTurn(turn);
  return LimitsOf(ParseGo(SplitWords(words)).value(), dialect, position).value();
}

TEST(Go, EachSeatReadsItsOwnClock) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const Limits limits = LimitsFor(
        "p1time 100 p2time 200 p3time 300 p4time 400 p5time 500 p6time 600 "
        "p6inc 6 p5inc 5 p4inc 4 p3inc 3 p2inc 2 p1inc 1 movestogo 7",
        seat);
    EXPECT_EQ(limits.clock, Milliseconds(100 * (seat + 1)));
    EXPECT_EQ(limits.increment, Milliseconds(seat + 1));
    EXPECT_EQ(limits.moves_to_go, 7);
  }
  for (const Seat seat : {0, 1}) {
    const Limits limits = LimitsFor("btime 200 binc 2 wtime 100 winc 1", seat);
    EXPECT_EQ(limits.clock, Milliseconds(100 * (seat + 1)));
    EXPECT_EQ(limits.increment, Milliseconds(seat + 1));
  }
}

TEST(Go, ARivalsClockDoesNotCutAnotherLimitShort) {
  EXPECT_EQ(LimitsFor("p2time 5 depth 9", 0).clock, std::nullopt);
  EXPECT_EQ(LimitsFor("p2time 5000", 0).clock, Milliseconds(0));
}

TEST(Go, MateCountsAsTheDialectDoes) {
  EXPECT_EQ(LimitsFor("mate 3", 0, Dialect::kUgi).mate_plies, 3);
  EXPECT_EQ(LimitsFor("mate 3", 0, Dialect::kUci).mate_plies, 18);
}

TEST(Go, TheFirstLimitMetEndsTheSearch) {
  EngineProcess engine;
  for (const char* search : {"alphabeta", "mcts"}) {
    engine.Set("Search", search);
    EXPECT_THAT(FinalNumber(engine.Go("nodes 5000 movetime 10000000"), "nodes"),
                AllOf(::testing::Ge(4000), ::testing::Le(10'000)));
    EXPECT_GE(FinalNumber(engine.Go("movetime 20 depth 1000"), "time"), 15);
    EXPECT_THAT(engine.Go("p1time 200 p1inc 1 movestogo 20 depth 1000").back(), IsLegalBestMove());
    EXPECT_THAT(engine.Go("mate 1").back(), IsLegalBestMove());
  }
}

TEST(Go, InfoLinesHaveEveryFieldAndALegalLine) {
  EngineProcess engine;
  for (const char* search : {"alphabeta", "mcts", "greedy"}) {
    for (const int players : kPlayerCounts) {
      engine.Set("Search", search);
      engine.Set("Players", players);
      // Has the change of network announced first.
      engine.Set("Eval", "auto");
      Lines lines = engine.Go("nodes 3000");
      EXPECT_EQ(lines.back(), "bestmove " + FinalField(lines, "pv"));
      lines.pop_back();
      for (const std::string& line : lines) {
        EXPECT_THAT(line, MatchesRegex("info depth [0-9]+ seldepth [0-9]+ multipv 1 score cp "
                                       "-?[0-9]+ nodes [0-9]+ nps [0-9]+ hashfull [0-9]+ time "
                                       "[0-9]+ pv( [a-q][0-9]+[a-q][0-9]+)+"));
        Position position(Rules{.players = players});
        for (const std::string& move : WordsAfter(line, "pv"))
          position.Play(MoveIn(position, move));
      }
    }
  }
}

TEST(Go, ProgressIsReportedWhileTheSearchRuns) {
  EngineProcess engine;
  for (const char* search : {"alphabeta", "mcts"}) {
    engine.Set("Search", search);
    engine.Send(kLongGo);
    EXPECT_THAT(engine.ReadThrough("info depth"), SizeIs(1));
    EXPECT_THAT(Replies(engine.Ask("stop")), ElementsAre(IsLegalBestMove()));
  }
}

TEST(Go, SearchmovesNarrowsTheChoice) {
  EngineProcess engine;
  engine.Send("position fen ", kWinInOneFen);
  for (const char* search : {"alphabeta", "mcts", "greedy"}) {
    engine.Set("Search", search);
    EXPECT_THAT(BestMove(engine.Go("searchmoves i5h5 i5-h6 i5h5 nodes 500")),
                ::testing::AnyOf("i5h5", "i5h6"));
  }
}

TEST(Go, AFinishedGameHasNoMove) {
  EXPECT_THAT(
      OutputFor(absl::StrCat("position fen ", kWinInOneFen, " moves m6n2\ngo depth 3\n")),
      ElementsAre(AllOf(StartsWith("info depth"), Not(HasSubstr(" pv"))), "bestmove (none)"));
}

TEST(Go, ANewGameRepeatsSearchesExactly) {
  EngineProcess engine;
  const auto search = [&engine] {
    const Lines lines = engine.Go("nodes 8000");
    return std::tuple(FinalField(lines, "hashfull"), FinalField(lines, "depth"),
                      FinalField(lines, "cp"), WordsAfter(lines[lines.size() - 2], "pv"));
  };
  engine.Set("Hash", 1);
  for (const char* searcher : {"alphabeta", "mcts"}) {
    engine.Set("Search", searcher);
    engine.Send("uginewgame");
    const auto first = search();
    for (const char* forget : {"uginewgame", "ucinewgame", "setoption name Clear Hash"}) {
      engine.Send("position startpos");
      EXPECT_NE(search(), first) << "position must keep what was learned: " << searcher;
      engine.Send(forget);
      EXPECT_EQ(search(), first) << searcher << " " << forget;
    }
  }
}

}  // namespace
}  // namespace starhop
