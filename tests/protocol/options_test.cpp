// Each option is declared, and does what it says.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <set>

#include <unistd.h>

#include "search/parameters.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

TEST(Options, TheHandshakeDeclaresThem) {
  EXPECT_THAT(
      OutputFor("uci\n"),
      ::testing::IsSupersetOf({
          "option name Hash type spin default 16 min 1 max 33554432",
          "option name Clear Hash type button",
          "option name Threads type spin default 1 min 1 max 1024",
          "option name MultiPV type spin default 1 min 1 max 256",
          "option name Ponder type check default false",
          "option name UCI_ShowWDL type check default false",
          "option name Debug Log File type string default <empty>",
          "option name Move Overhead type spin default 10 min 0 max 10000",
          "option name Search type combo default auto var auto var alphabeta var mcts var greedy",
          "option name Eval type combo default auto var auto var network var classical",
          "option name EvalFile type string default <empty>",
          "option name Seed type spin default 0 min 0 max 2147483647",
          "option name Skill Level type spin default 20 min 0 max 20",
          "option name UCI_LimitStrength type check default false",
          "option name Players type combo default 2 var 2 var 3 var 4 var 6",
          "option name Marbles type combo default 10 var 10 var 15",
          "option name Jumps type combo default adjacent var adjacent var long",
          "option name RestInOtherPoints type check default true",
          "option name TargetLock type combo default hop var hop var move var off",
          "option name WinRule type combo default filled var filled var own",
          "option name RoundLimit type spin default 200 min 0 max 100000000",
      }));
}

// As a GUI does on starting.
TEST(Options, EveryDeclaredDefaultIsAccepted) {
  EngineProcess engine(ProgramPath("starhop-tunable"));
  for (const std::string& line : engine.Ask("uci")) {
    const Lines value = WordsAfter(line, "default");
    if (value.empty()) continue;
    EXPECT_THAT(engine.Ask("set", line.substr(0, line.find(" type ")), " value ", value[0]),
                IsEmpty());
  }
}

TEST(Options, RulesChangeTheGameInAnyLetterCase) {
  for (const auto& [option, leaves] : {std::pair("name players value 3", 2744),
                                       {"name MARBLES value 15", 15752},
                                       {"NAME jumps VALUE Long", 5348},
                                       {"name restinotherpoints value FALSE", 4648},
                                       {"name RoundLimit value 1", 0}}) {
    EXPECT_EQ(OutputFor(absl::StrCat("moves c1e5\nsetoption ", option, "\ngo perft 3\n")).back(),
              absl::StrCat("Nodes searched: ", leaves));
  }
}

TEST(Options, RulesApplyToAFen) {
  EngineProcess engine;
  const char* const through_target =
      "position fen 1/2/3/4/5BB6/4A7/11/10/BBBBBBBB1/10/11/12/13/AAA1/AAA/AA/A A 20 moves l5l7";
  EXPECT_THAT(engine.Ask(through_target), ElementsAre(IsErrorNaming("l5l7")));
  engine.Set("TargetLock", "move");
  EXPECT_THAT(engine.Ask(through_target), IsEmpty());
  engine.Set("WinRule", "own");
  engine.Send("position fen ", kWinInOneFen, " moves m6n2");
  EXPECT_EQ(engine.Query("result"), "none");
}

TEST(Options, PlayersAndMarblesThatClashAreRefusedInEitherOrder) {
  for (const auto& [first, second] : {std::pair("Players value 6", "Marbles value 15"),
                                      {"Marbles value 15", "Players value 6"}}) {
    EngineProcess engine;
    engine.Send("setoption name ", first);
    const std::string fen = engine.Query("fen");
    EXPECT_THAT(engine.Ask("setoption name ", second, "\nposition startpos"),
                ElementsAre(IsErrorNaming("Marbles 15 needs Players 2 or 3")));
    EXPECT_EQ(engine.Query("fen"), fen);
  }
}

TEST(Options, MultiPvGivesDistinctLinesInRank) {
  EngineProcess engine;
  engine.Set("MultiPV", 3);
  for (const char* search : {"alphabeta", "mcts"}) {
    engine.Set("Search", search);
    const Lines lines = engine.Go("nodes 5000");
    std::set<std::string> moves;
    for (int rank = 1; rank <= 3; ++rank) {
      const std::string& line = lines.at(lines.size() - 5 + rank);
      EXPECT_EQ(WordsAfter(line, "multipv").at(0), absl::StrCat(rank));
      EXPECT_EQ(WordsAfter(line, "pv").at(0) == BestMove(lines), rank == 1);
      moves.insert(WordsAfter(line, "pv").at(0));
    }
    EXPECT_THAT(moves, SizeIs(3));
  }
}

TEST(Options, PonderNamesALegalReply) {
  EngineProcess engine;
  engine.Set("Ponder", "true");
  const Lines words = WordsAfter(engine.Go("nodes 3000").back(), "bestmove");
  ASSERT_THAT(words, ElementsAre(::testing::_, "ponder", ::testing::_));
  EXPECT_THAT(engine.Ask("moves ", words[0], " ", words[2]), IsEmpty());
  engine.Send("position fen ", kWinInOneFen);
  EXPECT_EQ(engine.Go("nodes 3000").back(), "bestmove m6n2");
}

TEST(Options, ShowWdlIsFromTheMoversSideAndWinprobBySeat) {
  EngineProcess engine;
  engine.Set("UCI_ShowWDL", "true");
  engine.Send("position fen ", kWinInOneFen);
  EXPECT_THAT(engine.Go("nodes 500"), Contains(HasSubstr(" wdl 1000 0 0 winprob 1000 0 nodes")));
  engine.Send("moves i5j5");
  EXPECT_THAT(engine.Go("nodes 20000"), Contains(HasSubstr(" wdl 0 0 1000 winprob 1000 0 nodes")));
  engine.Set("Players", 6);
  EXPECT_THAT(engine.Go("nodes 500"),
              Contains(MatchesRegex(".* cp -?[0-9]+ winprob( [0-9]+){6} nodes.*")));
}

TEST(Options, ThreadsSearchWithBothSearchers) {
  EngineProcess engine;
  for (const int threads : {3, 2, 1}) {
    engine.Set("Threads", threads);
    for (const char* search : {"alphabeta", "mcts"}) {
      engine.Set("Search", search);
      EXPECT_THAT(Replies(engine.Go("nodes 10000")), ElementsAre(IsLegalBestMove()));
    }
  }
}

TEST(Options, ASmallerHashFillsSooner) {
  EngineProcess engine;
  const std::int64_t roomy = FinalNumber(engine.Go("nodes 50000"), "hashfull");
  engine.Set("Hash", 1);
  EXPECT_GT(FinalNumber(engine.Go("nodes 50000"), "hashfull"), roomy);
}

TEST(Options, MoveOverheadIsKeptBackFromClocksOnly) {
  EngineProcess engine;
  engine.Set("Move Overhead", 10000);
  // Without it this would be a search of seconds.
  EXPECT_LT(FinalNumber(engine.Go("p1time 10000 movestogo 1"), "nodes"), 20'000);
  EXPECT_GE(FinalNumber(engine.Go("movetime 20"), "time"), 15);
}

TEST(Options, ALevelOrARatingEndsASearchByItsOwnNodes) {
  const auto nodes = [](absl::string_view options) {
    const Lines output = OutputFor(absl::StrCat(options, "\ngo nodes 20000\n"));
    return std::stoi(WordsAfter(output[output.size() - 2], "nodes")[0]);
  };
  EXPECT_LT(nodes("setoption name skill level value 3"), 100);
  EXPECT_LT(nodes("setoption name UCI_LimitStrength value true"), 100);
  EXPECT_GT(nodes("setoption name UCI_Elo value 1200"), 10'000);
}

TEST(Options, TheSeedDecidesGreedysTies) {
  const auto choice = [](int seed) {
    return BestMove(OutputFor(absl::StrCat("setoption name Search value greedy\n",
                                           "setoption name Seed value ", seed, "\ngo depth 1\n")));
  };
  std::set<std::string> choices;
  for (int seed = 1; seed <= 8; ++seed) {
    const std::string first = choice(seed);
    EXPECT_EQ(choice(seed), first);
    choices.insert(first);
  }
  EXPECT_GT(choices.size(), 1U);
}

TEST(Options, TheLogHoldsBothSidesUntilItIsTurnedOff) {
  const std::string path = absl::StrCat(::testing::TempDir(), "Starhop  Log ", getpid());
  OutputFor(absl::StrCat("setoption name Debug Log File value ", path, "\nquery turn\n",
                         "setoption name Debug Log File value <empty>\nisready\n"));
  Lines log;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) log.push_back(line);
  std::remove(path.c_str());
  EXPECT_THAT(log, ElementsAre(">> query turn", "<< response 1", StartsWith(">> setoption")));
}

TEST(Options, OnlyTheTunableBuildHasTheParameters) {
  EngineProcess tunable(ProgramPath("starhop-tunable"));
  const Lines declared = tunable.Ask("ugi");
  EXPECT_EQ(declared.size(), OutputFor("ugi\n").size() + /*Skill Dial*/ 1 +
                                 ParameterInfos().size() * kPlayerCounts.size());
  for (const ParameterInfo& info : ParameterInfos()) {
    for (const int players : kPlayerCounts) {
      EXPECT_THAT(declared, Contains(absl::StrCat("option name ", info.name, "_", players,
                                                  " type spin default ",
                                                  info.defaults[PlayerCountIndex(players)], " min ",
                                                  info.min, " max ", info.max)));
    }
  }
}

TEST(Options, AParameterChangesItsOwnTableOnly) {
  const ParameterInfo& tempo = InfoOf(&Parameters::tempo);
  EngineProcess engine(ProgramPath("starhop-tunable"));
  engine.Set("Eval", "classical");
  const Lines before = engine.Ask("eval");
  engine.Set(absl::StrCat(tempo.name, "_3"), tempo.max);
  EXPECT_EQ(engine.Ask("eval"), before);
  engine.Set(absl::StrCat(tempo.name, "_2"), tempo.max);
  EXPECT_NE(engine.Ask("eval"), before);
}

TEST(Options, EvalAndEvalFileAnnounceAChangeAndADamagedFileChangesNothing) {
  EngineProcess engine;
  const auto announces = [](const std::string& name) {
    return ElementsAre(StartsWith("info string evaluation: " + name));
  };
  const Lines embedded = engine.Ask("eval");
  EXPECT_THAT(engine.Ask("setoption name Eval value classical"), announces("classical"));
  EXPECT_THAT(engine.Ask("setoption name Eval value network"), announces("network 2p-"));
  engine.Set("Players", 3);
  EXPECT_THAT(engine.Go("depth 1"), Contains(StartsWith("info string evaluation: network 3p-")));
  // The file is for two players, so it changes nothing until they play.
  EXPECT_THAT(engine.Ask("setoption name EvalFile value " STARHOP_TEST_DATA "/network-v1.net"),
              IsEmpty());
  engine.Set("Players", 2);
  EXPECT_THAT(engine.Go("depth 1"), Contains(StartsWith("info string evaluation: network 2p-")));
  const Lines replaced = engine.Ask("eval");
  EXPECT_NE(replaced, embedded);
  for (const char* name : {"/rule-cases.jsonl", "/missing.net", ""}) {
    EXPECT_THAT(engine.Ask("setoption name EvalFile value " STARHOP_TEST_DATA, name),
                ElementsAre(IsErrorNaming("cannot use the network")));
  }
  EXPECT_EQ(engine.Ask("eval"), replaced);
  EXPECT_THAT(engine.Ask("setoption name EvalFile value <empty>"), announces("network 2p-"));
  EXPECT_EQ(engine.Ask("eval"), embedded);
  engine.Ask("position fen B/BB/BBB/BBBB/4AAAAA4/3AAAAA4/11/10/9/10/11/12/13/4/3/2/1 A 30");
  EXPECT_THAT(engine.Go("depth 1"), Contains("info string evaluation: classical"));
}

}  // namespace
}  // namespace starhop
