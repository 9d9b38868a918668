// The engine never exits, hangs or corrupts its state over a line.
#include <thread>
#include <utility>

#include "engine/random.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

constexpr std::size_t kMebibyte = 1 << 20;

TEST(BadInput, UntidyLinesReadAsCleanOnes) {
  const Lines clean = OutputFor("setoption name Move Overhead value 5\nmoves c1e5\nquery fen\n");
  ASSERT_THAT(clean, ElementsAre(EndsWith("B 1")));
  EXPECT_EQ(OutputFor("\xEF\xBB\xBFsetoption\tname Move \t Overhead   value 5 \r\n\r\n\n \t\n"
                      "  moves\tc1e5\r\nquery  fen"),
            clean);
}

TEST(BadInput, ABareCarriageReturnEndsALine) {
  EXPECT_THAT(OutputFor("moves c1e5\rquery turn\r\rquery p1turn\r"),
              ElementsAre("response 2", "response false"));
  EngineProcess engine;
  engine.child().Write("isready\r");
  EXPECT_EQ(engine.child().ReadLine(), "readyok");
}

TEST(BadInput, SpentLimitsStillGiveOneLegalMove) {
  EngineProcess engine;
  for (const char* search : {"alphabeta", "mcts", "greedy"}) {
    engine.Set("Search", search);
    for (const char* limits :
         {"p1time 0 p2time 0", "p1time -500 p2time 900", "wtime -9000000000000000000 winc -1",
          "movetime 0", "movetime -1", "depth 0", "depth -3", "nodes 1", "nodes 0", "nodes -1",
          "mate 0", "p2time 1000000000", "btime 1000000000 binc 1000000000", "p1inc 5",
          "p1time 1 movestogo 0", "depth 1 p1time 9000000000000000000 p1inc 9000000000000000000"}) {
      EXPECT_THAT(Replies(engine.Go(limits)), ElementsAre(IsLegalBestMove())) << search << limits;
    }
  }
  EXPECT_THAT(engine.Finish(), IsEmpty());
}

TEST(BadInput, AThousandStopsGiveAThousandMoves) {
  for (const char* options :
       {"", "setoption name Search value mcts\n", "setoption name Threads value 2\n"}) {
    std::string input = options;
    for (int i = 0; i < 1000; ++i) absl::StrAppend(&input, i % 2 == 0 ? "go\n" : kLongGo, "stop\n");
    EXPECT_THAT(Replies(OutputFor(input)), AllOf(SizeIs(1000), Each(IsLegalBestMove())));
  }
}

TEST(BadInput, IdleSignalsDoNotTouchTheNextSearch) {
  EngineProcess engine;
  engine.Set("Search", "alphabeta");
  for (int i = 0; i < 2; ++i) {
    EXPECT_THAT(engine.Ask("stop\nponderhit\nstop"), IsEmpty());
    EXPECT_EQ(FinalNumber(engine.Go("depth 5"), "depth"), 5);
  }
}

TEST(BadInput, AWinInOneIsHeldUntilReleased) {
  EngineProcess engine;
  engine.Send("position fen ", kWinInOneFen);
  for (const char* search : {"alphabeta", "mcts"}) {
    engine.Set("Search", search);
    for (const auto& [go, release] : {std::pair("go infinite", "stop"),
                                      {"go", "stop"},
                                      {"go infinite depth 2\nponderhit", "stop"},
                                      {"go ponder movetime 1", "stop"},
                                      {"go ponder", "ponderhit"},
                                      {"go ponder p1time 100", "ponderhit"}}) {
      SCOPED_TRACE(absl::StrCat(search, ": ", go));
      engine.Send(go);
      engine.ReadThrough("info depth");
      std::this_thread::sleep_for(std::chrono::milliseconds(10));  // Time for a move to slip out
      ASSERT_THAT(Replies(engine.Ask("")), IsEmpty());
      engine.Send(release);
      const Lines lines = engine.ReadThrough("bestmove");
      EXPECT_EQ(BestMove(lines), "m6n2");
      EXPECT_EQ(FinalField(lines, "pv"), "m6n2");
    }
  }
}

TEST(BadInput, EndOfInputFinishesALimitedSearch) {
  const Lines lines = OutputFor("setoption name Search value alphabeta\ngo depth 6\n");
  EXPECT_THAT(Replies(lines), ElementsAre(IsLegalBestMove()));
  EXPECT_EQ(FinalNumber(lines, "depth"), 6);
}

TEST(BadInput, EndOfInputStopsAnyOtherSearch) {
  for (const char* go : {"go", "go infinite\n", "go ponder movetime 10000000\n",
                         "go ponder\nponderhit\n", "go infinite depth 1\n"}) {
    EXPECT_THAT(Replies(OutputFor(go)), ElementsAre(IsLegalBestMove())) << go;
  }
}

TEST(BadInput, AHashTooLargeLeavesTheOldTable) {
  const auto nodes_of_second_search = [](absl::string_view between, std::size_t errors) {
    EngineProcess engine;
    engine.Set("Search", "alphabeta");
    engine.Go("depth 6");
    EXPECT_THAT(engine.Ask(between), AllOf(SizeIs(errors), Each(IsErrorNaming("33554432"))));
    return FinalNumber(engine.Go("depth 6"), "nodes");
  };
  const std::int64_t remembering = nodes_of_second_search("", 0);
  ASSERT_NE(nodes_of_second_search("uginewgame", 0), remembering);
  EXPECT_EQ(nodes_of_second_search("setoption name Hash value 33554432", 1), remembering);
}

TEST(BadInput, AWrongCommandGetsOneErrorAndChangesNothing) {
  const std::string cells = std::string(10, '0') + std::string(101, '.') + std::string(10, '1');
  const std::pair<std::string, std::string> kLinesAndCulprits[] = {
      {"setoption name Players value 5", "'5'; expected 2, 3, 4 or 6"},
      {"position startpos moves d1e5 d2e6 n1m5", "'d2e6' is not legal for B"},
      {"moves n1m5 d4d3 d2e6", "'d4d3'"},
      {"moves 0000", "'0000'"},
      {"moves 3-14", "'3-14'"},
      {"position fen rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "expected 17"},
      {"position", "expected startpos, fen or cells"},
      {"position moves d1e5", "expected startpos, fen or cells"},
      {"position fen", "empty"},
      {"position sideways", "'sideways'"},
      {"position startpos d1e5", "'d1e5'"},
      {"position cells 0101 player 0 ply 0", "121 characters"},
      {"position cells " + cells, "expected player"},
      {"position cells " + cells + " player 2 ply 0", "'2'"},
      {"position cells " + cells + " player 0 ply", "follows ply"},
      {"position cells " + cells + " player 0 ply -1", "'-1'"},
      {"position cells " + cells + " player 0 ply 0 now", "'now'"},
      {"position cells ." + cells.substr(1) + " player 0 ply 0", "equal armies"},
      {"setoption", "expected name"},
      {"setoption Hash 5", "'Hash'"},
      {"setoption name Colour value red", "'Colour'"},
      {"setoption name Hash", "expected 1 to"},
      {"setoption name Hash value 0", "'0'"},
      {"setoption name Hash value 99999999999999999999", "'99999999999999999999'"},
      {"setoption name Threads value two", "'two'"},
      {"setoption name Ponder value yes", "expected true or false"},
      {"setoption name Search value dfs", "'dfs'"},
      {"setoption name RoundLimit value -1", "'-1'"},
      {"setoption name Debug Log File value /", "'/'"},
      {"query", "expected p1turn"},
      {"query weather", "'weather'"},
      {"query turn twice", "'twice'"},
      {"query path", "expected a move"},
      {"query path a1q1", "'a1q1'"},
      {"bench deep", "'deep'"},
      {"debug loud", "'loud'"},
      {"quit later", "'later'"},
      {"xyzzy 1 2", "'xyzzy' is not a command"},
      {std::string("\0\x1b\xff", 3), R"('\x00\x1b\xff')"},
  };
  EngineProcess engine;
  engine.Send("position startpos moves c1e5");
  const std::string fen = engine.Query("fen");
  for (const auto& [line, culprit] : kLinesAndCulprits) {
    EXPECT_THAT(engine.Ask(line), ElementsAre(IsErrorNaming(culprit))) << line;
    EXPECT_EQ(engine.Query("fen"), fen) << line;
  }
  EXPECT_THAT(Replies(engine.Go("depth 2")), ElementsAre(IsLegalBestMove(At(fen))));
}

TEST(BadInput, AMalformedGoGetsAnErrorAndOneMove) {
  EngineProcess engine;
  for (const auto& [limits, culprit] : {std::pair("depth", "follows depth"),
                                        {"depth x", "'x'"},
                                        {"movetime 1.5", "'1.5'"},
                                        {"nodes 99999999999999999999", "'99999999999999999999'"},
                                        {"p7time 100", "'p7time'"},
                                        {"infinite quickly", "'quickly'"},
                                        {"searchmoves depth 2", "expected moves"},
                                        {"ponder searchmoves a1q1", "'a1q1'"},
                                        {"perft", "expected a depth"},
                                        {"perft -1", "'-1'"},
                                        {"perft 2 depth 3", "'depth'"}}) {
    EXPECT_THAT(Replies(engine.Go(limits)), ElementsAre(IsErrorNaming(culprit), IsLegalBestMove()))
        << limits;
  }
  EXPECT_THAT(engine.Finish(), IsEmpty());
}

TEST(BadInput, TheLongestLineIsOneMebibyte) {
  EngineProcess engine;
  std::string line = "query turn";
  line.resize(kMebibyte, ' ');
  EXPECT_THAT(engine.Ask(line, "\r"), ElementsAre("response 1"));
  EXPECT_THAT(engine.Ask(line, " "), ElementsAre(IsErrorNaming("1 MiB")));
  EXPECT_THAT(engine.Ask(line, " quit"), ElementsAre(IsErrorNaming("1 MiB")));
  EXPECT_THAT(Replies(engine.Go(line)), ElementsAre(IsErrorNaming("1 MiB"), IsLegalBestMove()));
}

TEST(BadInput, AHugeLineTakesBoundedMemory) {
  EngineProcess engine;
  engine.Ask("");
  const std::optional<double> before = engine.child().PeakResidentMib();
  const std::string piece(kMebibyte, 'x');
  for (int i = 0; i < 128; ++i) engine.child().Write(piece);
  EXPECT_THAT(engine.Ask(""), ElementsAre(IsErrorNaming("too long")));
  if (before) {
    EXPECT_LT(engine.child().PeakResidentMib(), *before + 32);
  }
}

TEST(BadInput, JumbledWordsGiveOneMoveForEachGo) {
  const Lines commands = {"go",   "position", "moves", "setoption", "query",     "stop",
                          "eval", "ccp",      "uci",   "d",         "ponderhit", "isready"};
  const Lines words = {"startpos", "fen",   "moves", "cells",    "name",        "value",
                       "Players",  "Jumps", "long",  "path",     "searchmoves", "ponder",
                       "depth",    "nodes", "3",     "-1",       "c1e5",        "3-14",
                       "0000",     "-",     "A",     "infinite", kStuckFen,     kWinInOneFen};
  Random random(1);
  std::string input;
  int searches = 0;
  for (int line = 0; line < 3000; ++line) {
    const std::string& command = commands[random.Below(commands.size())];
    searches += command == "go" ? 1 : 0;
    input += command;
    for (int left = random.Below(5); left > 0; --left) {
      absl::StrAppend(&input, " ", words[random.Below(words.size())]);
    }
    input += "\n";
  }
  EXPECT_THAT(OutputFor(input), Contains(StartsWith("bestmove")).Times(searches));
}

TEST(BadInput, AStartSeatedAnotherWayIsNamed) {
  constexpr char kAnticlockwise[] =
      "1/2/3/4/CCCC5BBBB/CCC6BBB/CC7BB/C8B/9/10/11/12/13/AAAA/AAA/AA/A A ";
  constexpr char kUpsideDown[] = "A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/BBBB/BBB/BB/B A ";
  const auto names = [](const std::string& seats) {
    return ElementsAre(AllOf(IsErrorNaming("seated another way"), HasSubstr(seats)));
  };
  EngineProcess engine;
  EXPECT_THAT(engine.Ask("position fen ", kAnticlockwise, 1),
              names("with B on m13 and C on m1; expected B on m1 and C on m13"));
  for (const int round : {1, 30}) {
    EXPECT_THAT(engine.Ask("position fen ", kUpsideDown, round),
                names("with A on q1 and B on a1; expected A on a1 and B on q1"));
  }
  EXPECT_THAT(engine.Ask("position fen A/AA/AAA/1AAA/4A8/12/11/10/9/10/11/12/13/BBBB/BBB/BB/B B 1"),
              names("A on q1"));
  EXPECT_EQ(engine.Query("fen"), kStartFen);
  EXPECT_THAT(engine.Ask("position fen ", kAnticlockwise, 2), IsEmpty());
  EXPECT_THAT(engine.Ask("position fen ", kAnticlockwise, "1 moves c1e5"),
              ElementsAre(StartsWith("info string warning: it looks like a start position")));
}

}  // namespace
}  // namespace starhop
