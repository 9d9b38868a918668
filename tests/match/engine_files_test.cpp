#include <fstream>

#include <absl/strings/match.h>

#include "tests/match/matches.h"
#include "tuning/match/records/merge.h"

namespace starhop::match {
namespace {

// The first engine is a script in the folder `new`, whose network and argument are files there.
MatchSettings WithOwnFiles(const CurrentFolder& folder) {
  std::filesystem::create_directory("new");
  std::filesystem::permissions(folder.Write("new/eng", "#!/bin/sh\nexec ../mock\n"),
                               std::filesystem::perms::owner_all);
  folder.Write("new/a.net", "weights");
  folder.Write("new/a.ini", "settings");
  MatchSettings settings = Duel(2, "games.pgn");
  settings.engines[0].setup = {.command = {"./eng", {"--config=a.ini"}, "new"},
                               .options = {{"Net", "a.net"}}};
  return settings;
}

TEST(EngineFiles, ResumeRefusesAChangedOneByNameAndTakesItBackRestored) {
  const CurrentFolder folder;
  MatchSettings settings = Resumed(WithOwnFiles(folder));
  ASSERT_EQ(Why(RunMatch(settings)), "");
  const std::string games = Contents("games.pgn");
  settings.rounds = 3;
  const std::pair<const char*, const char*> cases[] = {
      {"new/eng", "the program of engine 'one'"},
      {"new/a.net", "the option 'Net' of engine 'one', 'new/a.net', has changed"},
      {"new/a.ini", "an argument of engine 'one', 'new/a.ini', has changed"}};
  for (const auto& [path, words] : cases) {
    const std::string old = Contents(path);
    folder.Write(path, old + "#");
    EXPECT_THAT(Why(RunMatch(settings)), HasSubstr(words));
    folder.Write(path, old);
  }
  std::filesystem::rename("new/a.net", "gone");
  EXPECT_THAT(Why(RunMatch(settings)), HasSubstr("the option 'Net'"));
  std::filesystem::rename("gone", "new/a.net");
  EXPECT_EQ(Contents("games.pgn"), games);
  EXPECT_EQ(RunMatch(settings).value().standings.games(), 6);
}

TEST(EngineFiles, ThatTheEngineWritesMayChange) {
  const Scratch scratch;
  MatchSettings settings = Resumed(Duel(1, scratch.Path("games.pgn")));
  settings.engines[0].setup.options = {{"Pid File", scratch.Write("pids", "")},
                                       {"Net", scratch.Path("learned")}};
  ASSERT_EQ(Why(RunMatch(settings)), "");
  for (settings.rounds = 2; settings.rounds < 4; ++settings.rounds) {
    scratch.Write("learned", absl::StrCat(settings.rounds));
    EXPECT_EQ(Why(RunMatch(settings)), "");
  }
}

TEST(EngineFiles, MustBeTheSameInEveryShard) {
  const CurrentFolder folder;
  const MatchSettings settings = WithOwnFiles(folder);
  std::vector<std::string> paths = PlayShards(settings, 2, folder);
  std::filesystem::rename(paths[0], "before");
  std::filesystem::remove(paths[1]);
  std::ofstream("new/eng", std::ios::app) << "#";
  paths = {"before", PlayShards(settings, 2, folder)[1]};
  Witness witness;
  EXPECT_THAT(Why(MergeShards(paths, {}, {}, witness)), HasSubstr("another build of engine 1"));
}

TEST(EngineFiles, ARebuildDuringAMatchStopsItBeforeTheNewProgramPlays) {
  for (const bool restart : {false, true}) {
    const CurrentFolder folder;
    MatchSettings settings = WithOwnFiles(folder);
    settings.engines[0].restart = restart;
    Witness witness;
    witness.after_game = [](const MatchState&) { std::ofstream("new/eng", std::ios::app) << "#"; };
    EXPECT_EQ(absl::StrContains(Why(RunMatch(settings, &witness)), "has changed"), restart);
    EXPECT_EQ(witness.games.size(), restart ? 1 : 4);
  }
}

}  // namespace
}  // namespace starhop::match
