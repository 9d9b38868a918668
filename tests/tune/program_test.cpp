// starhop-tune as its users run it.
#include <filesystem>

#include "search/eval/network.h"
#include "tests/tune/tune_fixture.h"

namespace starhop {
namespace {

using testing::HasSubstr;

TEST_F(Tune, SelfPlayGivesTheSameGamesShardedOrKilledAndResumed) {
  const std::string play = "selfplay --games 200 --nodes 50 ";
  Run(play + "--out @1 --shard 1/2 --threads 1");
  Run(play + "--out @2 --shard 2/2 --threads 3");
  RunAndKill(play + "--out @whole --threads 1 --seed 1", "whole", 1000);
  std::filesystem::resize_file(scratch.Path("whole"),
                               std::filesystem::file_size(scratch.Path("whole")) - 5);
  EXPECT_THAT(Run(play + "--out @whole"), HasSubstr("200 games"));
  EXPECT_TRUE(SortedGames({"whole"}) == SortedGames({"1", "2"}));

  const std::string before = Contents(scratch.Path("whole"));
  EXPECT_THAT(Run(play + "--out @whole --seed 2", 1), HasSubstr("--seed was 1, not 2"));
  EXPECT_TRUE(Contents(scratch.Path("whole")) == before);
}

TEST_F(Tune, TrainingKilledAndResumedGivesTheSameNetwork) {
  const std::string train =
      "train " STARHOP_TEST_DATA "/shard-v1.games --width 64 --epochs 40 --threads 1 --out ";
  Run(train + "@whole.net");
  RunAndKill(train + "@cut.net", "cut.net.checkpoint");
  Run(train + "@cut.net");
  EXPECT_TRUE(ParseNetwork(Contents(scratch.Path("cut.net"))).ok());
  EXPECT_TRUE(Contents(scratch.Path("cut.net")) == Contents(scratch.Path("whole.net")));
  EXPECT_THAT(Contents(scratch.Path("cut.net.svg")), HasSubstr("Held out"));
}

TEST_F(Tune, SpsaKilledAndResumedEndsInTheSamePlace) {
  const std::string spsa =
      "spsa --parameters WidthBase,HistoryWeight --limit nodes=100 --rounds 1 --iterations 8 "
      "--rate 0.3 --seed 1 --state ";
  const std::string values = Run(spsa + "@whole.json");
  EXPECT_THAT(values, HasSubstr("option.WidthBase_2="));
  RunAndKill(spsa + "@cut.json", "cut.json");
  EXPECT_EQ(Run(spsa + "@cut.json"), values);
  EXPECT_EQ(Contents(scratch.Path("cut.json")), Contents(scratch.Path("whole.json")));
}

TEST_F(Tune, SpsaMendsAParameterThatIsFarOff) {
  scratch.Write(
      "spsa.json",
      R"({"format": "starhop-spsa", "version": 1, "iterations": 0, "values": {"FarOffCost_2": 40},
    "settings": {"seed": 1, "parameters": ["FarOffCost"], "rules":
    "Players=2 Marbles=10 Jumps=adjacent RestInOtherPoints=true TargetLock=hop WinRule=filled RoundLimit=200"}})");
  const std::string output =
      Run("spsa --state @spsa.json --parameters FarOffCost --option Eval=classical "
          "--limit nodes=100 --rounds 8 --iterations 12 --nudge 0.3 --rate 0.05");
  EXPECT_LT(std::stoi(output.substr(output.rfind('=') + 1)), 36);
}

TEST_F(Tune, TheLoopTakesHouseRulesFromNoNetworkToAPromotedOneThroughAKill) {
  const std::string loop =
      "loop --dir @run --network classical --rule TargetLock=off --games 1000 --nodes 100 "
      "--width 64 --epochs 4 --limit nodes=200 --gain 80 --generations 1 --seed 1";
  RunAndKill(loop, "run/1.games", 1000);
  EXPECT_THAT(Run(loop), HasSubstr(": promoted"));
  EXPECT_EQ(ParseNetwork(Contents(scratch.Path("run/best.net"))).value().rules.target_lock,
            TargetLock::kOff);
  EXPECT_THAT(Run(loop + " --players 3", 1), HasSubstr("Players=2"));
}

TEST_F(Tune, TheLoopKeepsRolesAndAddsThemOnRequest) {
  for (const auto& [flags, has_roles] : {std::pair("--players 3 --network classical", false),
                                         {"--players 3 --network classical --roles true", true},
                                         {"--players 3 --rule Jumps=long", false},
                                         {"--players 3 --rule Jumps=long --roles true", true},
                                         {"--players 3", true}}) {
    std::filesystem::remove_all(scratch.Path("run"));
    const std::string loop = absl::StrCat("loop --dir @run ", flags, kTinyLoop);
    Run(loop);
    EXPECT_EQ(ParseNetwork(Contents(scratch.Path("run/1.net"))).value().shape.has_roles, has_roles)
        << flags;
    Run(loop);
  }
}

TEST_F(Tune, CyclesShareAGenerationsGamesSurviveAKillAndLeaveOnlyTheLastOnesFiles) {
  const std::string loop =
      "loop --network classical --games 1200 --cycles 6 --width 64 --limit nodes=20 "
      "--test-rounds 1 --generations 2 --threads 1 --seed 1 --dir @";
  EXPECT_THAT(Run(loop + "whole"), HasSubstr("2-5.games: 200 games"));
  RunAndKill(loop + "cut", "cut/1.net");
  Run(loop + "cut");
  EXPECT_TRUE(Contents(scratch.Path("cut/2.net")) == Contents(scratch.Path("whole/2.net")));
  std::vector<std::string> files;
  for (const auto& entry : std::filesystem::directory_iterator(scratch.Path("whole")))
    files.push_back(entry.path().filename());
  // The next cycle would still read 2-5.games.
  EXPECT_THAT(files, testing::UnorderedElementsAre("1.games", "1.net", "1.net.svg", "1.pgn",
                                                   "2-5.games", "2.games", "2.net", "2.net.svg",
                                                   "2.pgn", "best.net", "loop.json"));
  // The champion is still the classical evaluation, but the learner plays the later cycles.
  EXPECT_NE(ShardReader::Open(scratch.Path("whole/2.games"))->header().network_checksum, 0);
}

TEST_F(Tune, ALoopFromNothingWarmsUpWithQuickGamesUnlessItIsToldTheNodes) {
  const std::string loop =
      "loop --games 20 --width 64 --limit nodes=20 --test-rounds 1 --generations 3 --dir @";
  const auto nodes = [&](const std::string& shard) {
    return ShardReader::Open(scratch.Path(shard))->header().nodes;
  };
  Run(loop + "new --network classical");
  EXPECT_EQ(nodes("new/2.games"), 8);
  EXPECT_EQ(nodes("new/3.games"), 44);
  Run(loop + "told --network classical --nodes 4");
  EXPECT_EQ(nodes("told/1.games"), 4);
  Run(loop + "on --network @new/3.net");
  EXPECT_EQ(nodes("on/1.games"), 44);
}

TEST_F(Tune, ALoopHasACycleForEach6000Games) {
  RunAndKill("loop --dir @run --network classical --games 20000", "run/loop.json");
  EXPECT_THAT(Contents(scratch.Path("run/loop.json")), HasSubstr(R"("cycles": 3)"));
}

TEST_F(Tune, ACandidateThatFailsAloneAmongChampionsGetsAReturnMatch) {
  EXPECT_THAT(Run(absl::StrCat("loop --dir @3 --players 3 --network classical", kTinyLoop)),
              testing::ContainsRegex("Score of classical vs generation-1: [^S]* 3: not promoted"));
  EXPECT_THAT(Run(absl::StrCat("loop --dir @2 --network classical", kTinyLoop)),
              testing::Not(HasSubstr("classical vs generation-1")));
}

TEST_F(Tune, TheLoopTakesTeamsAndPlayingOn) {
  Run(absl::StrCat("loop --dir @run --players 6 --rule Teams=opposite --rule PlayOn=places",
                   kTinyLoop));
  const Rules trained = ParseNetwork(Contents(scratch.Path("run/1.net"))).value().rules;
  EXPECT_EQ(trained.teams, Teams::kOpposite);
  EXPECT_EQ(trained.play_on, PlayOn::kPlaces);
}

TEST_F(Tune, LevelsAreRatedFromTheGreedyPlayerUpAndNotPlayedTwice) {
  const std::string climb = "levels --dir @ladder --scale level --to 4 --rounds 10 --seed 1";
  const std::string said = Run(climb);
  EXPECT_THAT(said,
              testing::ContainsRegex("level-0 against greedy: [1-4]?[0-9]\\.[0-9]% of 18 games"));
  EXPECT_THAT(said, testing::ContainsRegex("level-4 against level-0: (100|[7-9][0-9])\\.[0-9]%"));
  EXPECT_THAT(Contents(scratch.Path("ladder/ladder.svg")), HasSubstr("greedy"));
  const std::string games = Contents(scratch.Path("ladder/level-4-level-0.pgn"));
  Run(climb);
  EXPECT_EQ(Contents(scratch.Path("ladder/level-4-level-0.pgn")), games);
}

TEST_F(Tune, ALevelThatWinsEveryGameIsUnrated) {
  const std::string said =
      Run("levels --dir @ladder --scale level --to 12 --step 12 --rounds 10 --seed 1");
  EXPECT_THAT(said, HasSubstr("level-12 against level-0: 100.0%"));
  EXPECT_THAT(said, HasSubstr("level-12   unrated"));
  EXPECT_THAT(Contents(scratch.Path("ladder/ladder.svg")), testing::Not(HasSubstr("nan")));
}

TEST_F(Tune, ALoopThatPromotesNothingLeavesItsFirstChampion) {
  for (const std::string first : {"embedded", "classical"}) {
    const std::string loop = absl::StrCat("loop --dir @", first, " --network ", first, kTinyLoop);
    EXPECT_THAT(Run(loop), HasSubstr("No network has been promoted"));
    const std::string path = scratch.Path(first + "/best.net"), best = Contents(path);
    EXPECT_EQ(ParseNetwork(best).value().rules.players, 2);
    EXPECT_EQ(best == Contents(scratch.Path(first + "/0.net")), first == "embedded");
    std::filesystem::remove(path);
    Run(loop);
    EXPECT_TRUE(Contents(path) == best);
  }
}

TEST_F(Tune, ChancesCountARepeatedGameOnce) {
  scratch.Write(
      "game.pgn",
      "[FEN \"B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40\"]\nm6n2 {+3.00}");
  EXPECT_EQ(Run("chances @game.pgn @game.pgn"), Run("chances @game.pgn"));
}

TEST_F(Tune, ChancesNeedGamesOfOneNetworkThatEndBeforeTheLimit) {
  scratch.Write("stalled.pgn", "[RoundLimit \"1\"]\nd1e5 {+0.10} n1m5 {-0.10}");
  scratch.Write("long.pgn", "[Jumps \"long\"]\nd1e5 {+0.10}");
  EXPECT_THAT(Run("chances @stalled.pgn", 1), HasSubstr("end before the round limit"));
  EXPECT_THAT(Run("chances @stalled.pgn @long.pgn", 1),
              HasSubstr("Jumps and Marbles of the first game"));
}

TEST_F(Tune, BadInputIsNamed) {
  scratch.Write("notes", "not a shard");
  scratch.Write("best.net", "precious");
  scratch.Write("one.games", Contents(STARHOP_TEST_DATA "/shard-v1.games"));
  scratch.Write("broken.json", R"({"format": "starhop-spsa", "vers)");
  for (const auto& [words, cause] : std::vector<std::pair<const char*, const char*>>{
           {"learn", "'learn' is not a command"},
           {"selfplay", "--out"},
           {"selfplay --out @x --players 5", "expected 2, 3, 4 or 6"},
           {"selfplay --out @x --games %value%", "('%value%') for option '--games' is invalid"},
           {"selfplay --out @x --games 0", "--games cannot be 0"},
           {"levels --dir @x --scale level --to 25", "expected two rungs or more between 0 and 19"},
           {"selfplay --out @x --shard 3/2", "the shard is '3/2'"},
           {"selfplay --out @x --rule Jumps", "expected NAME=VALUE"},
           {"selfplay --out @x --network @notes", "not a Starhop network"},
           {"selfplay --out @notes", "not Starhop self-play data"},
           {"train --out @x", "no input given"},
           {"train --out @x @missing", "No such file"},
           {"train --out @x --width 100 " STARHOP_TEST_DATA "/shard-v1.games", "the width is 100"},
           {"train --out @one.games @one.games", "holds games, which would be lost"},
           {"chances @notes --plot @notes", "both read and written"},
           {"selfplay --out @x --seed -1", "--seed cannot be '-1'"},
           {"loop --dir @run --games 10", "training needs more than 16"},
           {"loop --dir @run --games 100 --cycles 10", "more than 16 for each of the --cycles"},
           {"loop --dir @run --width 100", "the width is 100"},
           {"loop --dir @run --roles some", "expected true or false"},
           {"loop --dir @", "best.net is there already"},
           {"chances @notes", "no finished game"},
           {"spsa --state @x --parameters Castling", "no spin option 'Castling'"},
           {"spsa --state @broken.json --parameters Tempo", "is damaged"},
           {"spsa --state @x --parameters Tempo --limit 5", "--limit cannot be '5'"},
           {"loop --dir @run --engine @missing", "missing"}}) {
    EXPECT_THAT(Run(words, 1), HasSubstr(cause)) << words;
  }
  EXPECT_EQ(Contents(scratch.Path("notes")), "not a shard");
}

}  // namespace
}  // namespace starhop
