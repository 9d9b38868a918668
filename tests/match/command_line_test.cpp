#include <absl/strings/str_replace.h>

#include "tests/match/matches.h"
#include "tuning/match/cli/request.h"
#include "tuning/match/records/match_tag.h"

namespace starhop::match {
namespace {

absl::StatusOr<Request> ForTwo(const std::string& flags) {
  return Typed("-engine cmd=a -engine cmd=b -each nodes=1 " + flags);
}

TEST(CommandLine, TakesWhatTunersSend) {
  const MatchSettings match =
      Typed(
          "-config discard=true outname=t/config.json -output format=cutechess "
          "-engine cmd=./t/e name=e proto=uci option.Hash=8 option.P=-3 -engine cmd=./t/e name=e "
          "proto=uci -resign movecount=3 score=400 -draw movenumber=40 movecount=8 score=10 "
          "-recover -concurrency 2 -each tc=5+0.05 -openings file=t/b.epd format=epd "
          "order=random plies=16 -repeat 2 -games 2 -rounds 8 -pgnout t/games.pgn")
          .value()
          .match;
  EXPECT_THAT(DistinctNames(match.engines), ElementsAre("e", "e-2"));
  EXPECT_EQ(SetupText(match.engines[0]), "cmd=./t/e option.Hash=8 option.P=-3 tc=5+0.05");
  EXPECT_EQ(match.engines[1].setup.dialect, client::Dialect::kUci);
  EXPECT_EQ(match.rounds, 8);
  EXPECT_EQ(match.record.path, "t/games.pgn");
  EXPECT_TRUE(match.openings.shuffled);
  EXPECT_EQ(match.adjudication.resign->score, 400);
  EXPECT_EQ(match.adjudication.draw->from_round, 40);
}

TEST(CommandLine, AnEnginesOwnKeysBeatEach) {
  const MatchSettings match =
      Typed(
          "--engine cmd=a st=0.5 option.hash=2 arg=-x arg=y -engine cmd=b -each tc=1 option.Hash=1")
          .value()
          .match;
  EXPECT_EQ(SetupText(match.engines[0]), "cmd=a arg=-x arg=y option.hash=2 st=0.5");
  EXPECT_EQ(SetupText(match.engines[1]), "cmd=b option.Hash=1 tc=1");
}

TEST(CommandLine, GamesAndRoundsMultiplyAsInOtherManagers) {
  const std::pair<const char*, int> cases[] = {{"", 4},
                                               {"-rounds 5", 10},
                                               {"-games 16 -repeat", 16},
                                               {"-games 1", 1},
                                               {"-rounds 5 -games 1", 5},
                                               {"-rounds 5 -noswap", 10},
                                               {"-rounds 5 -games 1 -noswap", 5},
                                               {"-sprt elo0=0 elo1=5 -rounds 100000000", 2'000'000},
                                               {"-players 3 -rounds 5 -games 2", 15},
                                               {"-players 4 -games 10", 12},
                                               {"-sprt elo0=0 elo1=5 -games 2", 2'000'000}};
  for (const auto& [flags, games] : cases) {
    EXPECT_EQ(MatchTag::For(ForTwo(flags).value().match).games, games) << flags;
  }
}

TEST(CommandLine, MergeTakesFilesAnywhere) {
  const Request request =
      Typed("merge a.pgn -pgnout all.pgn b.pgn -sprt elo0=-1 elo1=2 c.pgn").value();
  EXPECT_THAT(request.inputs, ElementsAre("a.pgn", "b.pgn", "c.pgn"));
  EXPECT_EQ(request.match.record.path, "all.pgn");
}

TEST(CommandLine, AnErrorNamesTheCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"-round 5", "'-round' is not a flag"},
      {"-rounds", "-rounds needs a value"},
      {"-rounds -5", "-rounds: the value is '-5'; expected a whole number from 1 to 1000000"},
      {"-rounds 5 6", "'6' was not expected after -rounds"},
      {"-players 5", "expected 2, 3, 4 or 6"},
      {"-players 4 -rule Marbles=15", "Marbles 15 needs Players 2 or 3"},
      {"-rule Hops=long", "'Hops' is not a rule"},
      {"-each tc=fast", "-each: tc is 'fast'"},
      {"-each tc=1 st=1", "both tc and st"},
      {"-each node=5", "'node' is not one of its keys; expected cmd, name"},
      {"-each option.Move Overhead=5", "'option.Move' is not of the form key=value"},
      {"-each option.Players=3", "use -rule Players=3"},
      {"-engine name=c", "engine 'c' needs cmd="},
      {"-sprt elo0=5 elo1=0", "expected less than elo1"},
      {"-sprt elo1=5", "needs both elo0= and elo1="},
      {"-sprt elo0=0 elo1=5 alpha=0", "expected both above 0"},
      {"-sprt elo0=0 elo1=5 -engine cmd=c", "-sprt compares two engines"},
      {"-sprt elo0=0 elo1=5 -shard 1/2 -pgnout x", "add -rounds"},
      {"-shard 0/2", "expected K/N"},
      {"-resume", "-resume needs -pgnout"},
      {"-count 5", "-count does not apply to a match"},
      {"-variant atomic", "-variant: 'atomic' is another game"},
      {"-variant fischerandom", "'fischerandom' is another game"},
      {"-each proto=xboard", "proto is 'xboard'; expected ugi or uci"},
      {"-each book=a.bin", "book= is a Polyglot book"},
      {"-tournament knockout -engine cmd=c", "-tournament knockout picks its pairs"},
      {"-noswap -sprt elo0=0 elo1=5", "-noswap would make -sprt"},
      {"-noswap -players 3 -engine cmd=c", "-noswap is for engines that meet in pairs"},
      {"-pgnout file=x match_line=(", "no regular expression"},
      {"-pgnout file=", "file= is empty"},
      {"-pgnout -resume", "-resume needs -pgnout file="},
      {"-rounds 9999999", "more than the limit of 1000000 rounds"},
      {"-use-affinity 3-1", "a range's end is '1'"},
      {"-openings file=x order=any", "expected sequential or random"}};
  for (const auto& [flags, words] : cases) EXPECT_THAT(Why(ForTwo(flags)), HasSubstr(words));
  EXPECT_THAT(Why(Typed("-engine cmd=a -engine cmd=b")), HasSubstr("engine 'a' has no limit"));
}

TEST(ConfigFile, Version1IsReadHoweverItIsSavedAndTheCommandLineWins) {
  const Scratch scratch;
  const std::string clean = Contents(STARHOP_TEST_DATA "/match-v1.cfg");
  for (const std::string& text :
       {clean, absl::StrReplaceAll(clean, {{"elo0=0 elo1=10", "\"elo0=0 elo1=10\""}}),
        "\xEF\xBB\xBF" + absl::StrReplaceAll(clean, {{"\n", "  # why\r\n\r\n"}}),
        absl::StrReplaceAll(clean,
                            {{"\nengine = ", "\n-ENGINE "}, {"cmd", "Cmd"}, {" = ", "="}})}) {
    const MatchSettings match =
        Typed("-players 4 -config file=" + scratch.Write("cfg", text)).value().match;
    EXPECT_EQ(match.engines.at(0).name, "New one");
    EXPECT_EQ(SetupText(match.engines[0]), "cmd=./new option.Move Overhead=5 tc=10+0.1");
    EXPECT_EQ(match.rules, (Rules{.players = 4, .jumps = Jumps::kLong}));
    EXPECT_EQ(match.sprt->elo1, 10);
    EXPECT_TRUE(match.record.resume);
  }
}

TEST(ConfigFile, AnErrorNamesTheLine) {
  const Scratch scratch;
  const std::pair<const char*, const char*> cases[] = {
      {"\nrounds = many", "cfg: line 2: -rounds: the value is 'many'"},
      {"version = 2", "line 1: the version is '2'"},
      {"My match\n", "line 1: '-my' is not a flag"},
      {"event = \"open", "line 1: the quote before 'open' is never closed"},
      {"{\"rounds\": 2}", "line 1: this looks like JSON"},
      {"config = file=cfg", "one config file cannot read another"}};
  for (const auto& [text, words] : cases) {
    EXPECT_THAT(Why(ForTwo("-config file=" + scratch.Write("cfg", text))), HasSubstr(words));
  }
}

}  // namespace
}  // namespace starhop::match
