// What waits for a search, what stops one, and what passes it.
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

TEST(Ordering, RepliesComeInTheOrderAsked) {
  EXPECT_THAT(
      OutputFor("query turn\nisready\nmoves c1e5\nnonsense\nisready\nquery turn\nquit\n"),
      ElementsAre("response 1", "readyok", IsErrorNaming("nonsense"), "readyok", "response 2"));
}

TEST(Ordering, QuestionsAreAnsweredDuringASearch) {
  for (const char* go : {"go infinite\n", "go ponder\n", kLongGo}) {
    EXPECT_THAT(
        Replies(OutputFor(absl::StrCat(go, "isready\nquery turn\nnonsense\nstop\nisready\n"))),
        ElementsAre("readyok", "response 1", IsErrorNaming("nonsense"), IsLegalBestMove(),
                    "readyok"));
  }
}

TEST(Ordering, ChangesWaitForALimitedSearch) {
  for (const char* change : {"position startpos", "moves c1e5", "setoption name Hash value 2",
                             "uginewgame", "eval", "go depth 1", "go perft 1"}) {
    EngineProcess engine;
    engine.Set("Search", "alphabeta");
    EXPECT_EQ(FinalNumber(engine.Go(absl::StrCat("depth 6\n", change)), "depth"), 6) << change;
  }
}

TEST(Ordering, ChangesStopASearchWithNoLimit) {
  for (const char* go : {"infinite", "ponder movetime 10000000", "ponder\nponderhit"}) {
    for (const char* change : {"position startpos moves c1e5", "setoption name Players value 3",
                               "ucinewgame", "go depth 1"}) {
      EngineProcess engine;
      EXPECT_THAT(Replies(engine.Go(absl::StrCat(go, "\n", change))),
                  ElementsAre(IsLegalBestMove()));
    }
  }
}

TEST(Ordering, PonderhitGivesASearchItsLimitBack) {
  EngineProcess engine;
  engine.Set("Search", "alphabeta");
  EXPECT_EQ(FinalNumber(engine.Go("ponder depth 6\nponderhit\nposition startpos"), "depth"), 6);
  EXPECT_THAT(engine.Go("ponder p1time 100\nponderhit").back(), IsLegalBestMove());
}

TEST(Ordering, IsreadyAndStopPassAWaitingPosition) {
  EngineProcess engine;
  EXPECT_THAT(Replies(engine.Ask(kLongGo, "position startpos moves c1e5\nquery turn")), IsEmpty());
  engine.Send("stop");
  EXPECT_THAT(Replies(engine.Finish()), ElementsAre(IsLegalBestMove(), "response 2"));
}

TEST(Ordering, IsreadyWaitsForAnOptionThatWaits) {
  EXPECT_THAT(
      Replies(OutputFor(absl::StrCat(kLongGo, "setoption name Hash value x\nisready\nstop\n"))),
      ElementsAre(IsLegalBestMove(), IsErrorNaming("Hash"), "readyok"));
}

TEST(Ordering, IsreadyPassesTheSearchAfterAnOption) {
  EngineProcess engine;
  EXPECT_THAT(
      Replies(engine.Ask("go depth 3\nsetoption name Hash value 2\n", kLongGo, "moves c1e5")),
      ElementsAre(IsLegalBestMove()));
}

TEST(Ordering, SignalsReachTheLatestGoOnly) {
  for (const std::string& second :
       {absl::StrCat(kLongGo, "stop"), std::string("go ponder movetime 1\nponderhit")}) {
    EngineProcess engine;
    engine.Set("Search", "alphabeta");
    EXPECT_EQ(FinalNumber(engine.Go("depth 7\n" + second), "depth"), 7);
    EXPECT_THAT(Replies(engine.ReadThrough("bestmove")), ElementsAre(IsLegalBestMove()));
  }
}

TEST(Ordering, AWaitingSearchGetsItsWholeTime) {
  EngineProcess engine;
  engine.Ask("");
  const auto start = std::chrono::steady_clock::now();
  engine.Go("movetime 100\ngo movetime 100");
  engine.ReadThrough("bestmove");
  EXPECT_GE(std::chrono::steady_clock::now() - start, std::chrono::milliseconds(180));
}

TEST(Ordering, QuitStopsRunningAndWaitingJobs) {
  EngineProcess engine;
  engine.Send(kLongGo, "go perft 30\n", kLongGo, "quit\nquery turn");
  EXPECT_THAT(Replies(engine.ReadThrough("Nodes")),
              ElementsAre(IsLegalBestMove(), HasSubstr("perft stopped"), "Nodes searched: 0"));
  EXPECT_THAT(Replies(engine.ReadThrough("bestmove")), ElementsAre(IsLegalBestMove()));
  // With its input still open.
  EXPECT_EQ(engine.child().ReadLine(), std::nullopt);
  EXPECT_THAT(engine.Finish(), IsEmpty());
}

TEST(Ordering, CommandsSentOnBestmoveFindTheEngineIdle) {
  EngineProcess engine;
  for (int i = 0; i < 300; ++i) {
    engine.Go("depth 1");
    ASSERT_THAT(engine.Ask("position nowhere"), ElementsAre(IsErrorNaming("nowhere")));
  }
}

TEST(Ordering, AFloodBehindASearchLosesNothing) {
  EngineProcess engine;
  engine.Ask("");
  const std::optional<double> before = engine.child().PeakResidentMib();
  engine.Send("go movetime 300\nmoves c1e5");
  const std::string question = "query " + std::string(100'000, 'x');
  const int count = STARHOP_SANITIZED ? 100 : 600;
  for (int i = 0; i < count; ++i) engine.Send(question);
  // Sanitizers hold on to freed memory.
  if (before && !STARHOP_SANITIZED) {
    EXPECT_LT(engine.child().PeakResidentMib(), *before + 32);
  }
  EXPECT_THAT(engine.Finish(), Contains(IsErrorNaming("xxx")).Times(count));
}

}  // namespace
}  // namespace starhop
