// What scripts for cutechess-cli and fastchess pass.

#include "engine/fen.h"
#include "tests/match/matches.h"

namespace starhop::match {
namespace {

// The flags start with more keys for the second engine.
MatchSettings MockDuel(const std::string& flags) {
  return Typed(
             "-srand 1 -rounds 1 -maxmoves 12 -each cmd=./mock nodes=1 -engine name=one -engine "
             "name=two " +
             flags)
      .value()
      .match;
}

std::map<std::int64_t, GameRecord> GamesOf(const std::string& flags) {
  Witness witness;
  EXPECT_EQ(Why(RunMatch(MockDuel(flags), &witness)), "") << flags;
  return witness.games;
}

TEST(OtherManagers, WhatMeansNothingHereChangesNoGame) {
  const CurrentFolder folder;
  const std::uint64_t usual = Fingerprint(GamesOf("").at(1));
  for (const char* flags :
       {"trust restart=auto bookdepth=4 tscale=2 -variant standard -testEnv -recover -repeat 4",
        "-tb a:b -tbpieces 6 -tbignore50 -tbadjudicate DRAW -bookmode disk -resultformat per-color",
        "-seeds 0 -tournament pyramid -wait 1 -ucinewgame-ms 60000 -strict -check-mate-pvs",
        "-seeds 2 -tournament knockout -draw movenumber=0 movecount=0 score=9999",
        "-report penta=false",
        "-resign movecount=0 score=0 -log level=warn compress=true -openings policy=encounter",
        "-concurrency -1 -pgnout file=x notation=lan tbhits=true -autosaveinterval 0"}) {
    EXPECT_EQ(Fingerprint(GamesOf(flags).at(1)), usual) << flags;
  }
}

TEST(OtherManagers, TheirValuesAreRead) {
  EXPECT_EQ(MockDuel("tc=inf/10+0.1").engines[1].allowance.Text(), "tc=10+0.1 nodes=1");
  for (const char* limit : {"-maxmoves 0", "-maxmoves 99999"}) {
    EXPECT_EQ(MockDuel(limit).adjudication.most_rounds, kMostGameRounds);
  }
  const MatchSettings match = MockDuel(
      "tscale=2.5 -startup-ms 100 -ucinewgame-ms 20 -wait 10 -use-affinity 3,7-9 -event Club night "
      "-openings file=b.pgn plies=1024 -sprt elo0=0 elo1=5 model=bayesian -pgnout nodes=true "
      "-epdout");
  EXPECT_EQ(match.engines[0].setup.startup_wait, Milliseconds(100));
  EXPECT_EQ(match.engines[1].setup.startup_wait, Milliseconds(250));
  EXPECT_EQ(match.engines[1].setup.new_game_wait, Milliseconds(50));
  EXPECT_EQ(match.pause, Milliseconds(10));
  EXPECT_THAT(match.affinity.value(), ElementsAre(3, 7, 8, 9));
  EXPECT_EQ(match.record.event, "Club night");
  EXPECT_EQ(match.openings.plies, kMostOpeningPlies);
  EXPECT_EQ(match.sprt->model, Sprt::Model::kBayesian);
  EXPECT_THAT(match.record.path, testing::MatchesRegex("starhop_[0-9_]+.pgn"));
  EXPECT_THAT(match.epd.path, testing::MatchesRegex("starhop_[0-9_]+.epd"));

  const MatchSettings quick = Typed("-quick cmd=a cmd=b book=b.epd").value().match;
  EXPECT_EQ(SetupText(quick.engines[1]), "cmd=b tc=10+0.1");
  EXPECT_TRUE(quick.openings.shuffled && quick.rounds == 25'000);
}

TEST(OtherManagers, ConfTakesAnEngineFromEnginesJson) {
  const CurrentFolder folder;
  folder.Write("engines.json",
               R"([{"name": "Old", "command": "\"my dir/eng\" -x", "protocol": "uci",
    "workingDirectory": "w", "stderrFile": "", "ponder": true, "initStrings": ["hi"], "options": [
    {"name": "Hash", "value": 64, "default": 16}, {"name": "Own", "value": false, "default": false},
    {"name": "Clear", "type": "button"}]}])");
  const Entrant entrant =
      Typed("-engine dir=v conf=Old -engine cmd=b -each st=1").value().match.engines[0];
  EXPECT_EQ(SetupText(entrant),
            "cmd=my dir/eng arg=-x dir=v option.Hash=64 initstr=hi ponder st=1");
  EXPECT_EQ(entrant.setup.dialect, client::Dialect::kUci);
  EXPECT_THAT(Why(Typed("-engine conf=New")), HasSubstr("engines.json has no engine 'New'"));
  folder.Write("engines.json", R"([{"name": "Old"}])");
  EXPECT_THAT(Why(Typed("-engine conf=Old")), HasSubstr("'command' not found"));
}

TEST(OtherManagers, NoswapAndReverseSeatTheFirstEngineAndResume) {
  const CurrentFolder folder;
  const auto whites = [](const std::string& flags) {
    std::string names;
    for (const auto& [number, game] : GamesOf(flags)) names += game.names[0] + " ";
    return names;
  };
  EXPECT_EQ(whites("-reverse"), "two one ");
  EXPECT_EQ(whites("-noswap -reverse"), "two two ");
  EXPECT_EQ(whites("-noswap -pgnout x"), "one one ");
  EXPECT_EQ(RunMatch(MockDuel("-noswap -pgnout x -resume -rounds 2")).value().standings.rounds(),
            4);
  EXPECT_THAT(Why(RunMatch(MockDuel("-pgnout x -resume"))),
              HasSubstr("another kind of tournament"));
}

TEST(OtherManagers, TheFilesHoldWhatIsAskedFor) {
  const CurrentFolder folder;
  folder.Write("ends", "old\n");
  const auto games = GamesOf(
      "tc=600 stderr=errors initstr=grumble\\ngrumble -epdout file=ends append=false -pgnout "
      "file=x "
      "nodes=true seldepth=true pv=true timeleft=true latency=true match_line=multipv.2.*9$");
  EXPECT_EQ(Contents("errors"), "grumble\ngrumble\n");
  EXPECT_EQ(Contents("ends"),
            FenOf(games.at(0).FinalPosition()) + "\n" + FenOf(games.at(1).FinalPosition()) + "\n");
  const RecordedMove move = ParsePgn(Contents("x")).value().at(0).moves.at(9);
  EXPECT_EQ(move.nodes, 7);
  EXPECT_THAT(move.comment,
              testing::MatchesRegex("sd=5, tl=[0-9.]+s, latency=[0-9.]+s, pv=.[a-q0-9]+., "
                                    "line=.info depth 3 multipv 2 score cp -9999."));
  EXPECT_EQ(GamesOf("-pgnout y min fi").at(0).moves.at(9).score, std::nullopt);
}

TEST(OtherManagers, WhitepovTurnsBlacksScoresRound) {
  const CurrentFolder folder;
  MatchSettings settings = MockDuel("whitepov");
  settings.engines[1].setup.options = {{"Fixed Score", "cp 70"}};
  Witness witness;
  ASSERT_EQ(Why(RunMatch(settings, &witness)), "");
  EXPECT_EQ(witness.games[0].moves.at(9).score, ReportedScore{-70});
  EXPECT_EQ(witness.games[1].moves.at(8).score, ReportedScore{70});
}

TEST(OtherManagers, PonderingHitsAndMissesAndLeavesTheGamesAsTheyWere) {
  const CurrentFolder folder;
  const auto usual = GamesOf("option.Sloppiness=50"),
             pondered = GamesOf("option.Sloppiness=50 -each ponder -log log");
  for (const int game : {0, 1})
    EXPECT_EQ(Fingerprint(pondered.at(game)), Fingerprint(usual.at(game)));
  for (const char* line : {"> go ponder nodes 1\n", "> ponderhit\n", "> stop\n"}) {
    EXPECT_THAT(Contents("log"), HasSubstr(line));
  }
}

TEST(OtherManagers, StrictFailsAtAForfeitOrAFalseMate) {
  const CurrentFolder folder;
  EXPECT_THAT(Why(RunMatch(MockDuel("arg=exit -strict"))),
              HasSubstr("-strict stops the match at game 1"));
  MatchSettings settings = MockDuel("-strict -check-mate-pvs");
  settings.engines[0].setup.options = {{"Fixed Score", "mate 1"}};
  EXPECT_THAT(Why(RunMatch(settings)),
              HasSubstr("mate 1 in round 5 with a line that stops before the end"));

  settings = MockDuel("-strict -check-mate-pvs -games 1 -openings won.epd");
  folder.Write("won.epd", "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/5B7/B1BB/BBB/BB/B A 40");
  settings.engines[0].setup.command.program = STARHOP_ENGINE;
  settings.engines[0].allowance.nodes = 1000;
  Witness witness;
  EXPECT_EQ(Why(RunMatch(settings, &witness)), "");
  EXPECT_EQ(witness.games[0].moves.at(0).score, (ReportedScore{1, true}));
}

// Its worker looks only between the first two colons of a `Finished game` line.
TEST(OtherManagers, OpenBenchCanTellForfeitsApart) {
  const CurrentFolder folder;
  const std::pair<const char*, const char*> cases[] = {{"arg=crash", "disconnect"},
                                                       {"arg=hang timeout=0.001", "stalls"},
                                                       {"arg=illegal", "illegal"}};
  for (const auto& [flags, word] : cases) {
    const std::string reason = GamesOf(std::string(flags) + " -games 1").at(0).reason;
    EXPECT_THAT(reason.substr(0, reason.find(':')), HasSubstr(word));
  }
}

TEST(TimeOuts, NameTheirCure) {
  const CurrentFolder folder;
  const auto complaint = [](const std::string& flags,
                            const std::function<void(client::EngineSetup&)>& hurry) {
    MatchSettings settings = MockDuel(flags + " -games 1");
    if (hurry) hurry(settings.engines[1].setup);
    Witness witness;
    const std::string why = Why(RunMatch(settings, &witness));
    return why.empty() ? witness.games.at(0).reason : why;
  };
  EXPECT_THAT(complaint("arg=uci-only", [](auto& setup) { setup.startup_wait = Milliseconds(1); }),
              testing::AllOf(HasSubstr("proto=uci"), HasSubstr("-startup-ms")));
  EXPECT_THAT(complaint("arg=uci-only proto=uci", nullptr), HasSubstr("move limit"));
  EXPECT_THAT(complaint("arg=dozy", [](auto& setup) { setup.new_game_wait = Milliseconds(1); }),
              HasSubstr("-ucinewgame-ms"));
  EXPECT_THAT(complaint("arg=deaf -ucinewgame-ms 60000",
                        [](auto& setup) { setup.ready_wait = Milliseconds(1); }),
              HasSubstr("raise -ping-ms"));
  EXPECT_THAT(complaint("arg=late timeout=0.001", nullptr), HasSubstr("raise timeout="));
  EXPECT_THAT(complaint("arg=late st=0.001 timemargin=0", nullptr), HasSubstr("raise timemargin="));
}

}  // namespace
}  // namespace starhop::match
