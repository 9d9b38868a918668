#include "tuning/match/play/match.h"

#include "tests/match/matches.h"
#include "tests/support/games.h"
#include "tuning/match/play/adjudicator.h"
#include "tuning/match/play/referee.h"
#include "tuning/match/reports/summary.h"

namespace starhop::match {
namespace {

GameRecord FirstGameOf(MatchSettings settings) {
  settings.rounds = 1;
  settings.last_game_dropped = true;
  Witness witness;
  EXPECT_EQ(RunMatch(settings, &witness).status(), absl::OkStatus());
  return witness.games.at(0);
}

TEST(Match, OurEnginePlaysWholeGamesAtEveryPlayerCountAndUnderHouseRules) {
  for (const Rules& rules : {Rules{}, Rules{.players = 3, .marbles = 15, .jumps = Jumps::kLong},
                             Rules{.players = 4}, Rules{.players = 6}}) {
    const Scratch scratch;
    const Entrant ugi{"", {{STARHOP_ENGINE}}, {.nodes = 100}};
    Entrant uci = ugi;
    uci.setup.dialect = client::Dialect::kUci;
    const MatchSettings settings{
        .engines = {ugi, uci}, .rules = rules, .rounds = 1, .record = {scratch.Path("games.pgn")}};
    EXPECT_TRUE(RunMatch(settings).value().is_complete());
    const std::vector<GameRecord> games = ParsePgn(Contents(settings.record.path)).value();
    ASSERT_EQ(games.size(), rules.players);
    for (Seat seat = 0; seat < rules.players; ++seat) {
      EXPECT_EQ(games[seat].start, Position(rules));
      EXPECT_EQ(games[seat].termination, kNormal) << games[seat].reason;
      EXPECT_EQ(games[seat].names[seat], "starhop");
      EXPECT_EQ(games[seat].names[(seat + 1) % rules.players], "starhop-2");
      EXPECT_TRUE(games[seat].moves.back().depth.has_value());
    }
  }
}

TEST(Match, AnEngineThatMisbehavesForfeitsAndIsRestarted) {
  const std::tuple<const char*, const char*, const char*> cases[] = {
      {"crash", kCrashed, "crashes with signal"},
      {"exit", kCrashed, "exits with status 3"},
      {"flood", kBrokeProtocol, "floods"},
      {"nonsense", kBrokeProtocol, "answers nonsense"},
      {"illegal", kIllegalMove, "an illegal move"}};
  for (const auto& [habit, termination, words] : cases) {
    const Scratch scratch;
    MatchSettings settings = Duel(1, scratch.Path("games.pgn"));
    settings.engines[0] = Mock("bad", habit, 2);
    const Standings standings = RunMatch(settings).value().standings;
    EXPECT_THAT(standings.engines()[0].forfeits, ElementsAre(Pair(termination, 2)));
    EXPECT_EQ(standings.engines()[1].total.wins, 2);
    const GameRecord second = ParsePgn(Contents(settings.record.path)).value().at(1);
    EXPECT_THAT(second.reason, testing::AllOf(StartsWith("Black "), HasSubstr(words)));
    EXPECT_EQ(second.moves.size(), 8 + 5) << "a new process has two good moves again";
  }
}

TEST(Match, AnEngineThatIsLateOrHungForfeitsUnderAnyLimit) {
  const Allowance brief[] = {{.clock = TimeControl{Milliseconds(5)}, .margin = Milliseconds(0)},
                             {.move_time = Milliseconds(5), .margin = Milliseconds(0)},
                             {.depth = 1, .timeout = Milliseconds(5)}};
  MatchSettings settings = Duel(1);
  for (const Allowance& allowance : brief) {
    settings.engines[0] = {"late", MockSetup("late"), allowance};
    const GameRecord game = FirstGameOf(settings);
    EXPECT_THAT(game.termination, testing::AnyOf(kOutOfTime, kHung));
    EXPECT_EQ(game.result, GameResult::LossOf(0, {.players = 2}));
  }
  settings.engines[0] = {"hung", MockSetup("hang"), brief[0]};
  EXPECT_THAT(FirstGameOf(settings).reason, StartsWith("White hangs"));
}

TEST(Match, AtABiggerTableTheOthersShareAForfeitedPoint) {
  MatchSettings settings = Duel(1, "", 4);
  settings.engines[1] = Mock("bad", "exit");
  const Standings standings = RunMatch(settings).value().standings;
  EXPECT_EQ(ScoreLine(standings, standings.pairings()[0]),
            "Score of one vs bad: 0 - 0 - 4  [0.333] 4");
  EXPECT_DOUBLE_EQ(standings.engines()[1].total.points(), 4 * 2.0 / 3);
}

TEST(Match, AnEngineThatCannotPlayStopsItBeforeAnythingIsWritten) {
  const Scratch scratch;
  MatchSettings settings = Duel(1, scratch.Write("games.pgn", "precious"));
  settings.record.append = false;
  settings.engines[1].setup.options = {{"Nope", "1"}};
  EXPECT_EQ(Why(RunMatch(settings)), "engine 'two' has no option 'Nope'");
  settings.engines[1].setup.options = {{"Fussy", "true"}};
  EXPECT_THAT(Why(RunMatch(settings)),
              StartsWith("engine 'two' answers 'true' for option 'Fussy'"));
  settings.engines[1].setup.command.program = scratch.Path("absent");
  EXPECT_THAT(Why(RunMatch(settings)), StartsWith("engine 'two' cannot start"));
  EXPECT_EQ(Contents(settings.record.path), "precious");
}

TEST(Match, TheMoveLimitIsDecidedByDistance) {
  const GameRecord game = FirstGameOf(Duel(1, "", 3));
  EXPECT_EQ(game.moves.size(), 12 * 3);
  EXPECT_EQ(game.termination, kAdjudicated);
  EXPECT_EQ(game.result, GameResult::Of(game.FinalPosition().OutcomeByDistance()));
}

TEST(Match, ScoresCanEndATwoPlayerGame) {
  MatchSettings settings = Duel(1);
  const auto play = [&](const char* white, const char* black) {
    settings.engines[0].setup.options = {{"Fixed Score", white}};
    settings.engines[1].setup.options = {{"Fixed Score", black}};
    const GameRecord game = FirstGameOf(settings);
    return std::pair(game.reason, game.moves.size() - 8);
  };
  settings.adjudication.resign = {.moves = 3, .score = 400};
  EXPECT_THAT(play("cp -400", "cp 0"), Pair("White resigns", 5));
  EXPECT_THAT(play("cp -399", "mate -2"), Pair("Black resigns", 6));
  settings.adjudication.resign->two_sided = true;
  EXPECT_THAT(play("cp -400", "cp 0"), Pair(HasSubstr("move limit"), 16));
  settings.adjudication.draw = {.from_round = 9, .moves = 2, .score = 10};
  EXPECT_THAT(play("cp 10", "cp -10"), Pair("Draw by adjudication", 10));
}

TEST(Match, TheRefereePassesForASeatWithNoMove) {
  client::Engine stuck(MockSetup("exit")), other(MockSetup("illegal"));
  const Contestant seats[] = {
      {&stuck, {.nodes = 1}}, {&other, {.nodes = 1}}, {&other, {.nodes = 1}}};
  const Opening opening{
      At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12")};
  const GameRecord game = PlayGame(opening, seats, {}).value();
  EXPECT_EQ(game.moves.at(0).move, Move::Pass());
  EXPECT_EQ(game.result, GameResult::LossOf(1, {.players = 3}));
}

TEST(Match, AnSprtEndsItAtTheSameRoundWhateverTheConcurrency) {
  MatchSettings settings = Duel(kMostRounds);
  settings.engines = {Sloppy("good", 0), Sloppy("poor", 60)};
  settings.sprt = {.elo0 = 0, .elo1 = 100};
  const MatchState alone = RunMatch(settings).value();
  EXPECT_TRUE(alone.is_complete());
  EXPECT_THAT(SprtLine(*alone.standings.sprt()), HasSubstr("H1 was accepted"));
  EXPECT_EQ(alone.standings.games(), 2 * alone.standings.sprt()->rounds);

  settings.concurrency = 3;
  const Standings together = RunMatch(settings).value().standings;
  EXPECT_EQ(together.sprt()->llr, alone.standings.sprt()->llr);
  EXPECT_EQ(together.games(), 2 * together.rounds());

  std::swap(settings.engines[0], settings.engines[1]);
  EXPECT_EQ(RunMatch(settings).value().standings.sprt()->verdict, Sprt::Verdict::kH0);
}

TEST(Match, ATournamentRanksItsEngines) {
  MatchSettings settings = Duel(12, "", 3);
  settings.engines = {Sloppy("middling", 25), Sloppy("poor", 100), Sloppy("good", 0)};
  EXPECT_THAT(RatingLines(RunMatch(settings).value().standings),
              ElementsAre(StartsWith("Rank Name"), StartsWith("   1 good"),
                          StartsWith("   2 middling"), StartsWith("   3 poor")));
}

TEST(Match, TheLogShowsEachSeatsClock) {
  const Scratch scratch;
  MatchSettings settings = Duel(1);
  settings.engines[0].allowance = {.clock = TimeControl{std::chrono::minutes(5), Milliseconds(7)}};
  settings.engines[1].allowance = {.clock = TimeControl{std::chrono::minutes(9)}};
  settings.log.path = scratch.Path("new/folder/log");
  EXPECT_EQ(FindTag(FirstGameOf(settings).tags, "WhiteTimeControl")->value, "300+0.007");
  EXPECT_THAT(Contents(settings.log.path),
              HasSubstr("one(1.1) > go p1time 300000 p2time 540000 p1inc 7 p2inc 0\n"));
}

}  // namespace
}  // namespace starhop::match
