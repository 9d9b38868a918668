#include <absl/strings/str_replace.h>

#include "tests/match/matches.h"
#include "tuning/match/records/merge.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

TEST(Resume, AGameIsInTheFileBeforeItIsReported) {
  const Scratch scratch;
  MatchSettings settings = Duel(3, scratch.Path("games.pgn"));
  settings.concurrency = 2;
  Witness witness;
  witness.after_game = [&](const MatchState& state) {
    EXPECT_EQ(GamesIn(settings.record.path).size(), state.standings.games());
  };
  ASSERT_EQ(RunMatch(settings, &witness).status(), absl::OkStatus());
  EXPECT_EQ(witness.games.size(), 6);
}

TEST(Resume, FromAFileCutAnywhereGivesTheSameMatch) {
  const Scratch scratch;
  const MatchSettings settings = Duel(2, scratch.Path("games.pgn"));
  const std::vector<std::string> lines = FinalLines(RunMatch(settings).value().standings);
  const std::string whole = Contents(settings.record.path);
  const auto games = GamesIn(settings.record.path);
  const std::size_t second = whole.find("[Event", 1);
  std::vector<std::size_t> cuts = {0, 3, second - 4, second - 2, second, second + 2, whole.size()};
  Random random(1);
  for (int i = 0; i < 25; ++i) cuts.push_back(random.Below(whole.size()));
  for (const std::size_t cut : cuts) {
    scratch.Write("games.pgn", whole.substr(0, cut));
    EXPECT_EQ(FinalLines(RunMatch(Resumed(settings)).value().standings), lines) << cut;
    EXPECT_EQ(GamesIn(settings.record.path), games) << cut;
  }
}

TEST(Resume, KeepsTheSeedOfAShuffledBookAndCanAddRounds) {
  const Scratch scratch;
  MatchSettings settings = Duel(1, scratch.Path("games.pgn"));
  settings.seed.reset();
  settings.openings = {scratch.Write("book", "c1e5 *\nd1e5 *\nd2e6 *\n"),
                       OpeningSettings::Kind::kPgn, true};
  const Plan plan = RunMatch(settings).value().standings.schedule().plan();
  settings.rounds = 3;
  Witness witness;
  EXPECT_EQ(RunMatch(Resumed(settings), &witness).value().standings.schedule().plan(), plan);
  EXPECT_EQ(witness.games.size(), 4);
}

TEST(Resume, TakesTheLastRunOfThisMatchAmongOthersInTheFile) {
  const Scratch scratch;
  MatchSettings settings = Duel(2, scratch.Write("games.pgn", "[Event \"Mine\"]\n1. c1-e5 *"));
  ASSERT_TRUE(RunMatch(settings).value().is_complete());
  std::stop_source stop;
  Witness interrupter;
  interrupter.after_game = [&](const MatchState&) { stop.request_stop(); };
  EXPECT_FALSE(RunMatch(settings, &interrupter, stop.get_token()).value().is_complete());
  ASSERT_TRUE(RunMatch(Duel(1, settings.record.path, 3)).value().is_complete());

  Witness witness;
  EXPECT_EQ(RunMatch(Resumed(settings), &witness).value().standings.games(), 4);
  EXPECT_EQ(witness.games.size(), 3);
  EXPECT_EQ(ParsePgn(Contents(settings.record.path)).value().size(), 1 + 4 + 3 + 4);
}

TEST(Resume, RefusesOtherSettingsAndLeavesTheFileAlone) {
  const Scratch scratch;
  const MatchSettings settings = Resumed(Duel(2, scratch.Path("games.pgn")));
  ASSERT_EQ(RunMatch(settings).status(), absl::OkStatus());
  const std::string before = Contents(settings.record.path);
  const auto why = [&](const std::function<void(MatchSettings&)>& change) {
    MatchSettings changed = settings;
    change(changed);
    return Why(RunMatch(changed));
  };
  EXPECT_THAT(why([](auto& s) { s.engines[0].allowance.nodes = 2; }), HasSubstr("other engines"));
  EXPECT_THAT(why([](auto& s) { s.rules.jumps = Jumps::kLong; }), HasSubstr("other rules"));
  EXPECT_THAT(why([](auto& s) { s.seed = 9; }), HasSubstr("another seed, -srand 1"));
  EXPECT_THAT(why([](auto& s) { s.openings.plies = 2; }), HasSubstr("other openings"));
  EXPECT_THAT(why([](auto& s) { s.shard = {1, 2}; }), HasSubstr("it holds shard 1/1"));
  EXPECT_THAT(why([](auto& s) { s.rounds = 1; }), HasSubstr("raise -rounds"));
  EXPECT_EQ(Contents(settings.record.path), before);
}

// The digests and the openings made from a seed are part of the format: if they change, no match
// that was begun before can be resumed or merged.
void ExpectToGoOnFrom(const std::string& stored) {
  const CurrentFolder folder;
  MatchSettings settings = Resumed(Duel(2, folder.Write("games.pgn", stored)));
  settings.seed.reset();
  for (Entrant& entrant : settings.engines) entrant.setup.command = {"./mock"};
  Witness witness;
  const absl::StatusOr<MatchState> state = RunMatch(settings, &witness);
  folder.Write("games.pgn", absl::StrReplaceAll(stored, {{"version=1", "version=3"}}));
  EXPECT_THAT(Why(RunMatch(settings)), HasSubstr("its version is '3'; this Starhop reads up to 2"));

  EXPECT_EQ(state.value().standings.games(), 4);
  ASSERT_THAT(witness.games, ElementsAre(Pair(3, testing::_)));
  const GameRecord third = ParsePgn(stored).value().at(2);
  for (int ply = 0; ply < 8; ++ply) EXPECT_TRUE(witness.games[3].moves[ply] == third.moves[ply]);
}

TEST(Resume, GoesOnFromVersion1) {
  ExpectToGoOnFrom(Contents(STARHOP_TEST_DATA "/match-v1.pgn"));
  ExpectToGoOnFrom(Contents(STARHOP_TEST_DATA "/match-v1-export.pgn"));
}

// The engine of these fixtures is a script, whose bytes are the same on every machine.
constexpr char kStoredMatch[] =
    "-engine name=one -engine name=two option.Sloppiness=30 -each cmd=./run nodes=1 -maxmoves 3 "
    "-openings file=book.pgn order=random start=3 -pgnout games.pgn -resume -rounds ";

void WriteStoredMatch(const CurrentFolder& folder, const char* fixture) {
  std::filesystem::permissions(folder.Write("run", "#!/bin/sh\nexec ./mock\n"),
                               std::filesystem::perms::owner_all);
  folder.Write("book.pgn", "c1e5 *\nd1e5 *\nd2e6 *\nd3e7 *\nd4e8 *\n");
  folder.Write("games.pgn", Contents(absl::StrCat(STARHOP_TEST_DATA "/", fixture)));
}

// Each fixture has the first two rounds. Three more must bring the rest of the book.
TEST(Resume, AShuffledBookGoesOnInTheOrderOfItsVersion) {
  for (const char* fixture : {"match-v1-shuffled.pgn", "match-v2.pgn"}) {
    const CurrentFolder folder;
    WriteStoredMatch(folder, fixture);
    Witness witness;
    ASSERT_EQ(Why(RunMatch(Typed(kStoredMatch + std::string("3")).value().match, &witness)), "");
    ASSERT_EQ(Why(MergeShards(std::array{folder.Path("games.pgn")}, {"games.pgn"}, {}, witness)),
              "");
    const Standings standings =
        RunMatch(Typed(kStoredMatch + std::string("5")).value().match, &witness).value().standings;
    EXPECT_EQ(witness.games.size(), 6) << fixture;
    EXPECT_EQ(standings.rounds(), 5) << fixture;

    folder.Write("run", "#!/bin/sh\nexec ./mock rebuilt\n");
    EXPECT_THAT(Why(RunMatch(Typed(kStoredMatch + std::string("6")).value().match)),
                HasSubstr("has changed"));
  }
}

TEST(Seed, IsFreshUnlessGivenAndShardsStillAgree) {
  const Scratch scratch;
  MatchSettings settings = Duel(2);
  settings.seed.reset();
  Witness first, second;
  const Plan plan = RunMatch(settings, &first).value().standings.schedule().plan();
  EXPECT_NE(RunMatch(settings, &second).value().standings.schedule().plan().seed, plan.seed);
  EXPECT_NE(Fingerprint(first.games[0]), Fingerprint(second.games[0]));

  const std::vector<std::string> paths = PlayShards(settings, 2, scratch);
  EXPECT_TRUE(MergeShards(paths, {}, {}, first).value().is_complete());
  settings.shard = {2, 2};
  settings.record.path = paths[0];
  EXPECT_THAT(Why(RunMatch(settings)),
              HasSubstr("add -resume to go on, or give every shard one new -srand"));
  EXPECT_TRUE(RunMatch(Resumed(settings)).value().is_complete());
  EXPECT_EQ(GamesIn(paths[0]).size(), 2);
}

TEST(Merge, ShardsGiveTheSameGamesAndVerdictAsOneRun) {
  for (const int players : {2, 3}) {
    const Scratch scratch;
    MatchSettings settings = Duel(7, scratch.Path("whole.pgn"), players);
    settings.sprt = Sprt{};
    settings.concurrency = 2;
    const Standings whole = RunMatch(settings).value().standings;
    Witness witness;
    const RecordSettings output{scratch.Path("merged.pgn")};
    const MatchState merged =
        MergeShards(PlayShards(settings, 3, scratch), output, {}, witness).value();
    EXPECT_TRUE(merged.is_complete());
    EXPECT_EQ(FinalLines(merged.standings), FinalLines(whole));
    EXPECT_EQ(GamesIn(output.path), GamesIn(settings.record.path));
  }
}

TEST(Merge, CountsARepeatOnceAndLeavesWhatIsMissingToResume) {
  const Scratch scratch;
  const MatchSettings settings = Duel(4, scratch.Path("merged.pgn"));
  std::vector<std::string> paths = PlayShards(settings, 2, scratch);
  paths[1] = scratch.Write("torn", Contents(paths[0]) + "[Event \"Star");
  Witness witness;
  const MatchState merged = MergeShards(paths, settings.record, {}, witness).value();
  EXPECT_FALSE(merged.is_complete());
  EXPECT_EQ(merged.standings.rounds(), 2);
  EXPECT_THAT(witness.notes,
              ElementsAre(HasSubstr("is not a tag"), StartsWith("4 repeated games")));
  EXPECT_TRUE(RunMatch(Resumed(settings), &witness).value().is_complete());
  EXPECT_EQ(witness.games.size(), 4);
}

TEST(Merge, RefusesToMixMatchesOrToLoseGames) {
  const Scratch scratch;
  MatchSettings settings = Duel(2, scratch.Path("other.pgn"));
  const std::vector<std::string> paths = PlayShards(settings, 2, scratch);
  settings.seed = 5;
  ASSERT_EQ(RunMatch(settings).status(), absl::OkStatus());
  Witness witness;
  const auto why = [&](const std::vector<std::string>& inputs, const std::string& output) {
    return Why(MergeShards(inputs, {output}, {}, witness));
  };
  EXPECT_THAT(why({paths[0], settings.record.path}, ""), HasSubstr("another seed"));
  EXPECT_THAT(why({scratch.Write("mine", "1. c1-e5 *")}, ""), HasSubstr("no Match tag"));
  EXPECT_THAT(why({paths[0]}, paths[1]), HasSubstr("this game would be lost"));
  EXPECT_EQ(GamesIn(paths[1]).begin()->first, 1);
  EXPECT_EQ(why(paths, paths[1]), "");
  EXPECT_EQ(GamesIn(paths[1]).size(), 4);
}

TEST(Merge, KeepsAGameOfTheSameNumberWithOtherMoves) {
  const Scratch scratch;
  MatchSettings settings = Duel(1, scratch.Path("games.pgn"));
  ASSERT_EQ(Why(RunMatch(settings)), "");
  const std::string other = scratch.Write(
      "other.pgn",
      absl::StrReplaceAll(Contents(settings.record.path), {{"1-0", "0-1"}, {"0-1", "1-0"}}));
  Witness witness;
  EXPECT_THAT(Why(MergeShards({&settings.record.path, 1}, {other}, {}, witness)),
              HasSubstr("this game would be lost"));
}

TEST(Merge, NeverReplacesTheFileOfARunningMatch) {
  const Scratch scratch;
  const std::vector<std::string> paths = PlayShards(Duel(2), 2, scratch);
  const MatchSettings running = Duel(2, scratch.Path("all.pgn"));
  Witness witness, silent;
  witness.after_game = [&](const MatchState&) {
    EXPECT_THAT(Why(MergeShards(paths, {.path = running.record.path, .append = false}, {}, silent)),
                HasSubstr("another program is writing it"));
  };
  ASSERT_EQ(Why(RunMatch(running, &witness)), "");
  EXPECT_EQ(GamesIn(running.record.path).size(), 4);
}

}  // namespace
}  // namespace starhop::match
