// `explain` through the real engine.

#include <csignal>
#include <numeric>
#include <thread>

#include "protocol/client/explanation.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

TEST(Explain, GivesAVerdictReasonsAndMarks) {
  EngineProcess engine;
  engine.Send("position fen ", kWinInOneFen);
  EXPECT_THAT(
      engine.Ask("explain"),
      ElementsAre("explain move m6n2 route m6-n2 verdict best loss 0",
                  "explain reason win It fills the last hole of your target and wins the game.",
                  "explain mark win n1 n2 n3 n4 o1 o2 o3 p1 p2 q1",
                  "explain chances before 1000 0 after 1000 0", "explainok"));
  const Lines missed = engine.Ask("explain I5-H5");
  EXPECT_THAT(missed[0], MatchesRegex("explain move i5h5 route i5-h5 verdict "
                                      "(inaccuracy|mistake|blunder) loss [1-9][0-9]{2,}"));
  EXPECT_THAT(missed, ::testing::IsSupersetOf(
                          {"explain reason missed You could have won at once with m6-n2.",
                           "explain better move m6n2 route m6-n2",
                           "explain better mark win n1 n2 n3 n4 o1 o2 o3 p1 p2 q1"}));
}

TEST(Explain, StandsByItsOwnChoiceAtEveryPlayerCount) {
  EngineProcess engine;
  for (const int players : kPlayerCounts) {
    engine.Set("Players", players);
    const Lines own = engine.Ask("explain");
    const Lines answer = engine.Ask("explain ", WordsAfter(own.at(0), "move").at(0));
    EXPECT_EQ(answer, own);
    const absl::StatusOr<Explanation> parsed =
        client::ParseExplanation(Position({.players = players}), answer);
    ASSERT_TRUE(parsed.ok()) << parsed.status();
    EXPECT_EQ(parsed->verdict, Verdict::kBest);
    EXPECT_FALSE(parsed->better);
    EXPECT_EQ(std::accumulate(parsed->chances_after.begin(), parsed->chances_after.end(), 0), 1000);
  }
}

TEST(Explain, NeitherHeedsNorDisturbsTheOptions) {
  const auto search_after = [](const std::string& commands) {
    EngineProcess engine;
    engine.Ask("setoption name MultiPV value 2\n", commands);
    const Lines lines = engine.Go("depth 4");
    return std::pair(FinalField(lines, "multipv"), FinalNumber(lines, "nodes"));
  };
  EXPECT_EQ(search_after("explain d1e5"), search_after(""));

  // The greedy player would take the jump from i5, and not the step that wins.
  EngineProcess engine;
  engine.Set("Search", "greedy");
  engine.Set("Skill Level", 0);
  engine.Send("position fen B/AA/AAA/A1AA/5A7/12/11/4B5/4A4/10/11/12/13/BB2/BBB/BB/B A 40");
  EXPECT_THAT(engine.Ask("explain"), Contains(StartsWith("explain move m6n2 ")));
  EXPECT_THAT(engine.Ask("explain i5k5"), Contains("explain better move m6n2 route m6-n2"));
}

TEST(Explain, IsAnsweredDuringASearchThatGoesOn) {
  EngineProcess engine;
  engine.Send(kLongGo, "explain c1e5");
  const Lines lines = Replies(engine.ReadThrough("explainok"));
  EXPECT_THAT(lines, Each(StartsWith("explain")));
  engine.Send("stop");
  EXPECT_THAT(engine.ReadThrough("bestmove").back(), IsLegalBestMove());
}

TEST(Explain, GivesTheSameAnswerHoweverLongItIsHeldUp) {
  const Lines undisturbed = OutputFor("explain c3e9\nquit\n");
  EXPECT_EQ(undisturbed.back(), "explainok");
  EXPECT_EQ(OutputFor("explain c3e9 nodes 240000\n"), undisturbed);
  EXPECT_NE(OutputFor("explain c3e9 nodes 10\n"), undisturbed);

  EngineProcess engine;
  engine.Ask("explain nodes 1");
  engine.Send("query turn\nexplain c3e9");
  engine.ReadThrough("response");
  engine.child().Signal(SIGSTOP);
  std::this_thread::sleep_for(std::chrono::milliseconds(800));
  engine.child().Signal(SIGCONT);
  EXPECT_EQ(engine.ReadThrough("explainok"), undisturbed);
}

TEST(Explain, ALongOneEndsAtStopOrQuitAndLeavesTheNextAlone) {
  EngineProcess engine;
  engine.Send("go infinite\nexplain c3e9 nodes 1000000000000\nstop\nexplain c3e9 nodes 3000");
  EXPECT_THAT(engine.ReadThrough("explainok"), Contains(HasSubstr("explain stopped")));
  EXPECT_THAT(engine.ReadThrough("bestmove").back(), IsLegalBestMove());
  EXPECT_EQ(engine.ReadThrough("explainok"), OutputFor("explain c3e9 nodes 3000\n"));
  EXPECT_EQ(OutputFor("explain nodes 1000000000000\nquit\n").back(), "explainok");
}

TEST(Explain, HandlesAPassAndCcp) {
  EngineProcess engine;
  engine.Send("position fen ", kStuckFen);
  EXPECT_THAT(
      engine.Ask("explain 0000"),
      ::testing::IsSupersetOf({StartsWith("explain move 0000 route 0000 verdict best loss 0"),
                               StartsWith("explain reason pass ")}));
  engine.Ask("ccp\nposition startpos");
  EXPECT_THAT(engine.Ask("explain 3-14"), Contains(StartsWith("explain move 3-14 route 3-14 ")));
  engine.Send("position fen ", kWinInOneFen);
  EXPECT_THAT(engine.Ask("explain"), Contains(StartsWith("explain mark win 111 112 ")));
}

TEST(Explain, RefusesWhatCannotBeExplained) {
  EngineProcess engine;
  EXPECT_THAT(engine.Ask("explain a1i5"), ElementsAre(IsErrorNaming("a1i5")));
  EXPECT_THAT(engine.Ask("explain 0000"), ElementsAre(IsErrorNaming("pass")));
  EXPECT_THAT(engine.Ask("explain c1e5 please"), ElementsAre(IsErrorNaming("please")));
  for (const char* nodes : {"nodes", "nodes 0", "c1e5 nodes many", "nodes 5 c1e5"}) {
    EXPECT_THAT(engine.Ask("explain ", nodes), ElementsAre(IsErrorNaming("nodes")));
  }
  engine.Send("position fen ", kWinInOneFen, " moves m6n2");
  EXPECT_THAT(engine.Ask("explain"), ElementsAre(IsErrorNaming("game is over")));
}

}  // namespace
}  // namespace starhop
