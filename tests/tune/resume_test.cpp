// Going on with a run: only under its own settings, and from the files of every release.
#include <filesystem>
#include <fstream>

#include "tests/tune/tune_fixture.h"

namespace starhop {
namespace {

using testing::HasSubstr;
using testing::Not;

class Resume : public Tune {
 protected:
  // Each change is a flag with its value, and must be refused by its name with `file` untouched.
  void ExpectRefusals(const std::string& command, const std::string& file,
                      const std::vector<std::string>& changes) const {
    const std::string before = Contents(scratch.Path(file));
    for (const std::string& change : changes) {
      const std::string flag = change.substr(0, change.find(' '));
      std::string changed = command;
      if (const std::size_t at = changed.find(" " + flag + " "); at != std::string::npos) {
        changed.erase(at, changed.find(' ', at + flag.size() + 2) - at);
      }
      EXPECT_THAT(Run(absl::StrCat(changed, " ", change), 1),
                  testing::ContainsRegex("whose (--players or )?" + flag + "( [A-Za-z]+)? was"))
          << change;
    }
    EXPECT_TRUE(Contents(scratch.Path(file)) == before);
  }

  // The tunable engine behind a script, which differs with `build`.
  void WriteEngine(const std::string& build) const {
    const std::string path = scratch.Write(
        "engine", absl::StrCat("#!/bin/sh\n# ", build, "\nexec '", STARHOP_TUNABLE, "'\n"));
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }

  void CopyFixture(const std::string& name, const std::string& as) const {
    std::filesystem::create_directories(std::filesystem::path(scratch.Path(as)).parent_path());
    scratch.Write(as, Contents(STARHOP_TEST_DATA "/" + name));
  }
};

constexpr char kTinySpsa[] =
    "spsa --parameters WidthBase --limit nodes=20 --rounds 1 --state @spsa.json";
constexpr char kTinyLevels[] = "levels --dir @ladder --scale level --to 1 --step 1";

TEST_F(Resume, SelfPlayNamesTheSettingThatChanged) {
  const std::string play = "selfplay --out @games --games 4 --nodes 4 --shard 1/2";
  Run(play);
  ExpectRefusals(play, "games",
                 {"--nodes 5", "--seed 2", "--network classical", "--search mcts",
                  "--rule Jumps=long", "--shard 2/2"});
}

TEST_F(Resume, SelfPlayPlaysOnlyADamagedGameAgainAndOverwritesNothing) {
  const std::string play = "selfplay --out @games --games 30 --nodes 4 --threads 1";
  Run(play);
  const std::vector<std::string> games = SortedGames({"games"});
  std::string bytes = Contents(scratch.Path("games"));
  const std::size_t first_game = HeaderBytes({}).size();
  bytes[first_game + 2] ^= 1;
  bytes[bytes.size() / 2] ^= 1;
  scratch.Write("games", bytes);
  EXPECT_THAT(Run(play), HasSubstr("30 games"));
  EXPECT_TRUE(SortedGames({"games"}) == games);
  const std::string mended = Contents(scratch.Path("games"));
  EXPECT_TRUE(mended.starts_with(bytes));
  Run(play);
  EXPECT_TRUE(Contents(scratch.Path("games")) == mended);
}

TEST_F(Resume, TrainingNamesTheSettingThatChanged) {
  CopyFixture("shard-v1.games", "data/1.games");
  const std::string train = "train @data --width 64 --epochs 10000 --out @x.net";
  RunAndKill(train, "x.net.checkpoint");
  ExpectRefusals(train, "x.net.checkpoint",
                 {"--hindsight 0.1", "--rate 0.1", "--epochs 9", "--seed 2", "--width 128",
                  ("--from " STARHOP_TEST_DATA "/network-v1.net")});
  Run("selfplay --out @data/2.games --games 2 --nodes 4");
  EXPECT_THAT(Run(train, 1), HasSubstr("whose data was"));
}

TEST_F(Resume, SpsaNamesTheSettingThatChanged) {
  const std::string spsa = absl::StrCat(kTinySpsa, " --option Hash=2 --iterations ");
  Run(spsa + "1");
  ExpectRefusals(spsa + "2", "spsa.json",
                 {"--limit nodes=21", "--limit tc=1+0.01", "--option Hash=3",
                  "--option Search=mcts", "--rounds 2", "--nudge 0.1", "--rate 0.1",
                  "--seed 5000000000", "--parameters Tempo", "--rule Jumps=long"});
  Run(absl::StrCat(kTinySpsa, " --option hash=2 --iterations 2 --threads 1"));
  EXPECT_THAT(Contents(scratch.Path("spsa.json")), HasSubstr("\"iterations\": 2"));
}

TEST_F(Resume, SpsaRefusesARebuiltEngineOrAChangedNetwork) {
  WriteEngine("old");
  CopyFixture("network-v1.net", "my.net");
  const std::string spsa =
      absl::StrCat(kTinySpsa, " --engine @engine --option EvalFile=@my.net --iterations 1");
  Run(spsa);
  WriteEngine("new");
  EXPECT_THAT(Run(spsa, 1), HasSubstr("whose --engine was a file with the digest"));
  WriteEngine("old");
  Run(spsa);
  Run("train --width 64 --epochs 1 --out @my.net " STARHOP_TEST_DATA "/shard-v1.games");
  EXPECT_THAT(Run(spsa, 1), HasSubstr("whose --option EvalFile was a file with the digest"));
}

TEST_F(Resume, SpsaStopsWhenItsEngineIsRebuiltUnderIt) {
  WriteEngine("old");
  PipedProcess child(
      CommandLine(absl::StrCat(kTinySpsa, " --engine @engine --iterations 100000 --seed 1")),
      std::chrono::minutes(3));
  ASSERT_TRUE(Eventually([&] { return !Contents(scratch.Path("spsa.json")).empty(); }));
  std::filesystem::copy_file(scratch.Path("engine"), scratch.Path("rebuilt"));
  std::ofstream(scratch.Path("rebuilt"), std::ios::app) << "# new\n";
  std::filesystem::rename(scratch.Path("rebuilt"), scratch.Path("engine"));
  std::string output;
  while (const std::optional<std::string> line = child.ReadLine()) output += *line;
  EXPECT_THAT(output, HasSubstr("has changed"));
  EXPECT_EQ(child.Wait(), 1);
}

TEST_F(Resume, TheLoopNamesTheSettingThatChanged) {
  const std::string loop = absl::StrCat("loop --dir @run --network classical", kTinyLoop);
  Run(loop);
  ExpectRefusals(loop, "run/loop.json",
                 {"--limit nodes=21", "--option Hash=2", "--gain 5", "--test-rounds 2", "--nodes 5",
                  "--games 21", "--network embedded", "--hindsight 0.1", "--window 1", "--epochs 2",
                  ("--engine " STARHOP_TUNABLE)});
  EXPECT_THAT(Run(absl::StrReplaceAll(loop, {{"--generations 1", "--generations 2"}})),
              HasSubstr("Generation 2"));
}

TEST_F(Resume, TheLoopKeepsItsRecipeWhereAFlagIsLeftOut) {
  const std::string loop = absl::StrCat("loop --dir @run --network classical", kTinyLoop);
  Run(absl::StrReplaceAll(loop, {{"--games 20", "--games 40"}}) +
      " --hindsight 0.3 --reach-width 128 --cycles 2 --window 1 --batch 99 --rate 0.01");
  const std::string again =
      "loop --dir @run --network classical --width 64 --test-rounds 1 --generations 2";
  EXPECT_THAT(Run(again), HasSubstr("Generation 2, cycle 2 of 2"));
  ExpectRefusals(again, "run/loop.json", {"--cycles 1"});
}

TEST_F(Resume, ALoopRefusesASettingInItsFileThatCouldNotRun) {
  for (const std::string name : {"cycles", "batch"}) {
    scratch.Write("loop.json", R"({"settings": {")" + name + R"(": 0}})");
    EXPECT_THAT(Run("loop --dir @", 1), testing::AllOf(HasSubstr("damaged"), HasSubstr(name)));
  }
}

TEST_F(Resume, ALoopOfVersion1KeepsTheDefaultsOfItsRelease) {
  CopyFixture("loop-v1.json", "run/loop.json");
  CopyFixture("network-v1.net", "run/1.net");
  Run("loop --dir @run --rule TargetLock=off --games 20 --limit nodes=20 --test-rounds 1 "
      "--generations 2");
  EXPECT_THAT(Contents(scratch.Path("run/loop.json")),
              testing::AllOf(HasSubstr(R"("nodes": 500,)"), HasSubstr(R"("epochs": 2,)"),
                             HasSubstr(R"("hindsight": 0.8,)"), Not(HasSubstr("reach-width")),
                             HasSubstr(R"("batch": 4096,)"), HasSubstr(R"("rate": 0.001,)"),
                             HasSubstr(R"("window": 4,)"), Not(HasSubstr("cycles"))));
}

TEST_F(Resume, LevelsNameTheSettingThatChangedButTakeMoreRounds) {
  const std::string levels = absl::StrCat(kTinyLevels, " --rounds ");
  // A command that could play no game binds nothing.
  Run("levels --dir @ladder --engine " STARHOP_ENGINE, 1);
  Run(levels + "2");
  ExpectRefusals(
      levels + "2", "ladder/ladder.json",
      {"--limit nodes=20", "--option Hash=2", "--seed 5000000000", "--engine " STARHOP_ENGINE});
  const std::string games = Contents(scratch.Path("ladder/level-1-level-0.pgn"));
  Run(levels + "4");
  EXPECT_THAT(Contents(scratch.Path("ladder/level-1-level-0.pgn")),
              testing::AllOf(testing::StartsWith(games), Not(games)));
}

TEST_F(Resume, AShardGoesOnWithTheNetworkThatWasEmbeddedWhenItBegan) {
  const std::string first_release =
      " --network " STARHOP_TEST_DATA "/../../search/networks/levels/3.net";
  const std::string play = "selfplay --players 3 --nodes 4 --seed 1 --games ";
  Run(play + "2 --out @begun" + first_release);
  Run(play + "4 --out @begun");
  Run(play + "4 --out @whole" + first_release);
  Run(play + "4 --out @new");
  EXPECT_TRUE(SortedGames({"begun"}) == SortedGames({"whole"}));
  EXPECT_FALSE(SortedGames({"new"}) == SortedGames({"whole"}));
}

TEST_F(Resume, ANewRunHasAFreshSeedWhichRepeatsIt) {
  const std::string play = "selfplay --games 3 --nodes 4 --out @";
  const std::string said = Run(play + "first");
  Run(play + "second");
  EXPECT_FALSE(SortedGames({"first"}) == SortedGames({"second"}));
  const std::size_t flag = said.find("--seed ");
  Run(play + "third " + said.substr(flag, said.find('\n') - flag));
  EXPECT_TRUE(SortedGames({"first"}) == SortedGames({"third"}));

  for (const std::string& command :
       {absl::StrCat(kTinySpsa, " --iterations 1"), absl::StrCat(kTinyLevels, " --rounds 1"),
        absl::StrCat("loop --dir @run --network classical", kTinyLoop)}) {
    EXPECT_THAT(Run(command), HasSubstr("Playing with --seed ")) << command;
    EXPECT_THAT(Run(command), Not(HasSubstr("--seed"))) << command;
  }
}

TEST_F(Resume, StatesOfVersion1OpenWholeAndThenKeepTheirSettings) {
  CopyFixture("spsa-v1.json", "spsa.json");
  const std::string spsa =
      "spsa --state @spsa.json --parameters WidthBase,Tempo --rounds 1 --iterations ";
  EXPECT_EQ(Run(spsa + "3"), "option.WidthBase_2=16\noption.Tempo_2=120\n");
  Run(spsa + "4 --limit nodes=20");
  ExpectRefusals(spsa + "5 --limit nodes=20", "spsa.json", {"--limit nodes=21", "--seed 2"});

  CopyFixture("loop-v1.json", "loop.json");
  EXPECT_THAT(Run("loop --dir @ --rule TargetLock=off --generations 1"),
              HasSubstr("The best is generation 1"));
}

TEST_F(Resume, LevelsGoOnFromGamesAloneWithSeed1) {
  const std::string levels = absl::StrCat(kTinyLevels, " --rounds 2");
  const std::string said = Run(levels + " --seed 1");
  std::filesystem::remove(scratch.Path("ladder/ladder.json"));
  EXPECT_EQ(Run(levels), said);
}

// The engine is a script that finds the real one beside itself, so that its digest is always the
// same.
TEST_F(Resume, TheNewestStatesOpenWhole) {
  const std::filesystem::path engine = scratch.Write("engine", "#!/bin/sh\nexec \"$0.real\"\n");
  std::filesystem::permissions(engine, std::filesystem::perms::owner_all);
  std::filesystem::create_symlink(STARHOP_TUNABLE, scratch.Path("engine.real"));

  CopyFixture("spsa-v2.json", "spsa.json");
  EXPECT_EQ(
      Run(absl::StrCat(kTinySpsa, " --engine @engine --option Hash=2 --rate 0.5 --iterations 6")),
      "option.WidthBase_2=123\n");
  CopyFixture("loop-v2.json", "run/loop.json");
  EXPECT_THAT(Run(absl::StrCat("loop --dir @run --engine @engine --network classical", kTinyLoop)),
              testing::StartsWith("No network has been promoted"));
  CopyFixture("ladder-v1.json", "ladder/ladder.json");
  scratch.Write("ladder/level-0-greedy.pgn", "\n");
  EXPECT_THAT(Run(absl::StrCat(kTinyLevels, " --engine @engine --seed 8"), 1),
              HasSubstr("whose --seed was 7, not 8; "));
}

}  // namespace
}  // namespace starhop
