#include <fstream>
#include <sstream>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string StoredRecord(const std::string& name = "record-v1-export.pgn") {
  std::ostringstream text;
  text << std::ifstream(STARHOP_TEST_DATA "/" + name).rdbuf();
  return text.str();
}

GameRecord OnlyGame(absl::string_view text) {
  const std::vector<GameRecord> games = ParsePgn(text).value();
  EXPECT_EQ(games.size(), 1);
  return games[0];
}

TEST(Pgn, Version1ReadsAndWritesBackInExportFormat) {
  const GameRecord game = OnlyGame(StoredRecord("record-v1.pgn"));
  EXPECT_EQ(OnlyGame(StoredRecord()), game);
  EXPECT_EQ(game.start, Position({.players = 3, .jumps = Jumps::kLong}));
  EXPECT_THAT(game.names, ElementsAre("Zoë", "Ann", "Bot", "", "", ""));
  EXPECT_EQ(game.result, GameResult::LossOf(2, {.players = 3}));
  EXPECT_EQ(game.reason, "Seat C loses on time");
  EXPECT_EQ(FindTag(game.tags, "event")->value, "Club \"night\"");
  ASSERT_EQ(game.moves.size(), 5);
  EXPECT_TRUE(game.moves[0].from_book);
  EXPECT_EQ(game.moves[1].score, ReportedScore{35});
  EXPECT_EQ(game.moves[2], (RecordedMove{game.moves[2].move, false, {{-4, true}}, 9, 1500, 5000}));
  EXPECT_EQ(game.moves[3].glyph, 1);
  EXPECT_EQ(game.moves[3].comment, "climbs the ladder");
  EXPECT_EQ(PgnOf(game), StoredRecord());
}

TEST(Pgn, ReadsFilesAsPeopleSaveThem) {
  const std::string clean = StoredRecord();
  const auto with = [&](absl::string_view old, absl::string_view changed) {
    return absl::StrReplaceAll(clean, {{old, changed}});
  };
  for (const std::string& text :
       {with("\n", "\r\n"), with("\n", "\r"), with("\n", " \t\n\n"), with("]\n", "] "),
        "\xEF\xBB\xBF" + clean, std::string(absl::StripTrailingAsciiWhitespace(clean)),
        "Our games, 2026\n\n" + clean, "; a note\n% another\n# and {one} more\n" + clean,
        clean + "The end\n", with("a1-c1-e7 $1", "A1E7!"), with("2. ", "2."), with("2. ", "2 . "),
        with("[Round \"2\"]", "[\nRound\n\n\"2\"\n]"), with("[Seat", "[ SEAT"), with("\\\"", "\""),
        with("-", "\u2011"), with("{slow}", ";slow\n"), with("{slow} p3forfeit", "{slow}"),
        with(". ", ".\u00A0")}) {
    EXPECT_EQ(PgnOf(OnlyGame(text)), clean) << text;
  }
}

TEST(Pgn, NeedsNoTags) {
  for (const char* text :
       {"1. c1-e5 o1-m5 2. a1-c1-e7", "c1e5 o1m5\na1e7 *", "1 c1e5 o1m5\n2 a1e7*"}) {
    const GameRecord game = OnlyGame(text);
    EXPECT_EQ(game.moves.size(), 3);
    EXPECT_EQ(game.result, GameResult{});
  }
}

TEST(Pgn, AnErrorNamesTheLineAndTheCause) {
  const std::string near_win =
      "[FEN \"B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40\"]\n";
  const std::pair<std::string, const char*> cases[] = {
      {"[Event \"x\"]\n\n1. c1-e5\no1-i5", "line 4: 'o1-i5' is not legal for B"},
      {"[Event \"x\"]\n1. e4 e5", "line 2: 'e4' is not a move"},
      {"\n[Event x]", "line 2: '[Event x]' is not a tag"},
      {"1. c1-e5\n{open\nstill", "line 2: this { is never closed"},
      {"[Event \"x\"] oops\n[Site \"y\"]", "line 1: 'oops' follows a tag"},
      {"1. c1-e5 (1. d1-e5", "line 1: this game has a ( that"},
      {"[Rules \"Players=5\"]", "line 1: Players cannot be '5'"},
      {"[Event \"\"]\n[FormatVersion \"3\"]", "line 2: FormatVersion is '3'"},
      {"[Event \"\"]\n[FEN \"8/8 w\"]", "line 2: bad FEN"},
      {"[SeatC \"c\"]\n[Result \"1-0\"]", "line 2: '1-0' is not a result for 3 players"},
      {near_win + "[Result \"0-1\"]\nm6n2", "line 2: the result is given as '0-1', but the moves"},
      {"[Event \"\"]\n" + std::string(2 << 20, 'x'), "line 2: it is longer than the limit"},
      {"\n[White \"\x8A\"]", "line 2: byte 0x8A is not UTF-8"},
      {"A shopping list", "there is no game"}};
  for (const auto& [text, words] : cases) {
    EXPECT_THAT(ParsePgn(text).status().ToString(), HasSubstr(words));
  }
}

TEST(Pgn, AGameCutAnywhereSpoilsOnlyItself) {
  const std::string whole = StoredRecord();
  for (std::size_t length = 1; length < whole.size(); ++length) {
    std::istringstream in(whole.substr(0, length) + "\n" + whole);
    PgnScanner scanner(in);
    std::vector<ScannedGame> games;
    while (std::optional<ScannedGame> game = scanner.Next()) games.push_back(*game);
    ASSERT_EQ(games.size(), 2) << length;
    EXPECT_EQ(games[1].offset, length + 1);
    EXPECT_EQ(PgnOf(RecordOf(games[1]).value()), whole) << length;
  }
}

TEST(Pgn, UsersTextStaysText) {
  GameRecord game{.names = {"a\"]\n[Result \"0-1", "back\\"}, .tags = {{"My tag]", "x"}}};
  game.moves.push_back({.move = MoveIn(game.start, "c1e5"), .comment = "} 0-1 [White \"x\"] {"});
  const GameRecord read = OnlyGame(PgnOf(game));
  EXPECT_EQ(read.names[0], "a\"] [Result \"0-1");
  EXPECT_EQ(read.names[1], "back\\");
  EXPECT_EQ(read.result, GameResult{});
  EXPECT_EQ(read.moves[0].comment, ") 0-1 [White 'x'] (");
  EXPECT_EQ(FindTag(read.tags, "Mytag")->value, "x");
}

TEST(Pgn, NoOtherTagBecomesTheStartOrARule) {
  const GameRecord game{.tags = {{"F-E-N", "x"}, {"Jumps!", "long"}, {"players", "3"}}};
  EXPECT_TRUE(OnlyGame(PgnOf(game)).start == game.start);
}

TEST(Pgn, NoLineOfACommentStartsWithTheEscapeCharacter) {
  GameRecord game;
  game.moves.push_back(
      {.move = MoveIn(game.start, "c1e5"), .comment = std::string(72, 'x') + " %oops and more"});
  EXPECT_THAT(PgnOf(game), testing::Not(HasSubstr("\n%")));
  EXPECT_EQ(OnlyGame(PgnOf(game)).moves, game.moves);
}

TEST(Pgn, SeededGamesReadBackUnderAnyRules) {
  Random random(7);
  const std::vector<Rules> rule_sets = AllRuleSets();
  for (int trial = 0; trial < 40; ++trial) {
    Rules rules = rule_sets[random.Below(rule_sets.size())];
    rules.round_limit = 5 + random.Below(20);
    GameRecord game{.start = RandomGame(rules, trial, trial % 4).back()};
    Position position = game.start;
    while (!position.IsOver()) {
      const std::vector<Move> moves = LegalMoves(position);
      game.moves.push_back({.move = moves[random.Below(moves.size())],
                            .score = ReportedScore{random.Below(2001) - 1000, trial % 5 == 0},
                            .depth = random.Below(30),
                            .milliseconds = random.Below(5000)});
      position.Play(game.moves.back().move);
    }
    game.result = GameResult::At(position);
    const GameRecord read = OnlyGame(PgnOf(game));
    EXPECT_EQ(read.start, game.start);
    EXPECT_TRUE(read.moves == game.moves) << PgnOf(game);
    EXPECT_EQ(read.result, game.result);
  }
}

TEST(Results, ShareOnePointAmongTheSeats) {
  for (const int players : kPlayerCounts) {
    for (const GameResult result :
         {GameResult{GameResult::Kind::kDraw}, GameResult::LossOf(1, {.players = players}),
          GameResult{GameResult::Kind::kWin, players - 1}}) {
      int parts = 0;
      for (Seat seat = 0; seat < players; ++seat)
        parts += result.PartsFor(seat, {.players = players});
      EXPECT_EQ(parts, GameResult::kPoint);
      EXPECT_EQ(ParsePgnResult(PgnResult(result, players), players), result);
    }
  }
}

}  // namespace
}  // namespace starhop
