// Glyphs, comments and variations, and the limits on a game.
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"

namespace starhop {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// The moves as they are written back, on one line. Writing that again must change nothing.
std::string Rewritten(absl::string_view text, int game = 0) {
  const std::string pgn = PgnOf(ParsePgn(text).value().at(game));
  EXPECT_EQ(PgnOf(ParsePgn(pgn).value().at(0)), pgn);
  const std::size_t moves = pgn.find("\n\n") + 2;
  return absl::StrReplaceAll(pgn.substr(moves, pgn.size() - 2 - moves), {{"\n", " "}});
}

std::string Times(int count, absl::string_view text) {
  std::string all;
  for (int i = 0; i < count; ++i) absl::StrAppend(&all, text);
  return all;
}

TEST(PgnNotes, AreAllKept) {
  const std::string text =
      "{First} {Second} 1. c1-e5 $1 $14 $140 {+0.35/12, good} {really} ({Or} 1. d1-e6 $6 1... "
      "n1-m6 "
      "(1... n4-m8 {wide}) 2. d2-e7) {are quiet} (1. d2-e6) 1... o1-m5 *";
  EXPECT_EQ(Rewritten(text), text);
  const GameRecord game = ParsePgn(text).value()[0];
  EXPECT_THAT(game.comments, ElementsAre("First", "Second"));
  ASSERT_EQ(game.moves.size(), 2);
  const RecordedMove& first = game.moves[0];
  EXPECT_EQ(first.glyph, 1);
  EXPECT_THAT(first.more_glyphs, ElementsAre(14, 140));
  EXPECT_THAT(first.more_comments, ElementsAre("really"));
  EXPECT_EQ(MoveText(first.variations.at(0).moves.at(1).variations.at(0).moves.at(0).move), "n4m8");
}

TEST(PgnNotes, MayBeTypedInOtherWays) {
  EXPECT_EQ(Rewritten("1. c1-e5!? $14 o1-m5‼± 2. d1e6 +- (2.d2–e6?!=)"),
            "1. c1-e5 $5 $14 1... o1-m5 $3 $16 2. d1-e6 $18 (2. d2-e6 $6 $10) *");
  EXPECT_EQ(Rewritten("[Event \"x\"]\n; Before\n1. c1-e5 1-0 {A\nwins}\n{on time}"),
            "{Before} 1. c1-e5 {A wins} {on time} 1-0");
  EXPECT_EQ(Rewritten("[Event \"x\"] {No moves} *"), "{No moves} *");
}

TEST(PgnNotes, BetweenTwoGamesGoWithTheNearer) {
  for (const char* text :
       {"1. c1-e5 {end}\n\n{start}\n1. d1-e6", "1. c1-e5 *\n{end}\n\n{start} d1e6"}) {
    EXPECT_EQ(Rewritten(text, 0), "1. c1-e5 {end} *");
    EXPECT_EQ(Rewritten(text, 1), "{start} 1. d1-e6 *");
  }
}

TEST(PgnNotes, ThatAreNoLegalVariationBecomeComments) {
  EXPECT_EQ(Rewritten("1. c1-e5 (played 3 times – twice lost) o1-m5"),
            "1. c1-e5 {(played 3 times – twice lost)} 1... o1-m5 *");
  EXPECT_EQ(Rewritten("1. c1-e5 (1. d1-e6 n1-m6 2. a1-q1 {huh} (2. d2-e7) 1-0) o1-m5"),
            "1. c1-e5 (1. d1-e6 n1-m6 {2. a1-q1 huh (2. d2-e7) 1-0}) 1... o1-m5 *");
  EXPECT_EQ(Rewritten("[Event \"x\"]\n(1994) 1. c1-e5 ({alone})"), "{(1994)} 1. c1-e5 {(alone)} *");
}

TEST(PgnNotes, MayBeNestedToAnyDepth) {
  const std::string text = Rewritten("1. c1-e5 " + Times(5000, "(d1e6 ") + Times(5000, ")"));
  EXPECT_EQ(std::ranges::count(text, '('), 5000);
  EXPECT_EQ(std::ranges::count(text, '{'), 1);
}

std::vector<RecordedMove> AnnotatedLine(Position position, int depth, Random& random) {
  const auto comments = [&] { return std::vector<std::string>(random.Below(3), "a (b) % “c”;"); };
  std::vector<RecordedMove> line(1 + random.Below(4));
  for (RecordedMove& played : line) {
    const std::vector<Move> moves = LegalMoves(position);
    played = {.move = moves[random.Below(moves.size())], .glyph = random.Below(3)};
    if (played.glyph != 0) played.more_glyphs.assign(random.Below(3), 14);
    played.more_comments = comments();
    if (!played.more_comments.empty()) played.comment = "first";
    for (int count = depth > 0 ? random.Below(3) : 0; count > 0; --count) {
      played.variations.push_back(
          {comments(), AnnotatedLine(position, depth - 1, random), comments()});
    }
    position.Play(played.move);
  }
  return line;
}

TEST(PgnNotes, SeededTreesReadBack) {
  Random random(3);
  for (int trial = 0; trial < 40; ++trial) {
    GameRecord game{.start = Position({.players = kPlayerCounts[trial % kPlayerCounts.size()]})};
    game.moves = AnnotatedLine(game.start, 3, random);
    EXPECT_TRUE(ParsePgn(PgnOf(game)).value().at(0).moves == game.moves) << PgnOf(game);
  }
}

std::string ManyTags(int count) {
  std::string text;
  for (int i = 0; i < count; ++i) absl::StrAppend(&text, "[T", i, " \"x\"]\n");
  return text + "1. c1-e5 *";
}

TEST(PgnLimits, LeaveRoomForTheTagsThatWeAdd) {
  GameRecord game = ParsePgn(ManyTags(256)).value()[0];
  for (const char* name : {"Coach", "WhiteAccuracy", "BlackTurningPoint", "TimeControl"}) {
    game.tags.push_back({name, "x"});
  }
  EXPECT_EQ(PgnOf(ParsePgn(PgnOf(game)).value()[0]), PgnOf(game));
  EXPECT_THAT(ParsePgn(ManyTags(257)).status().message(),
              HasSubstr("line 257: this game has more than the limit of 256 tags"));
}

TEST(PgnLimits, DoNotApplyToWhatWasStored) {
  EXPECT_EQ(ParseStoredPgn(ManyTags(300)).value().tags.size(), 300);
  EXPECT_FALSE(ParseStoredPgn("").ok());
}

TEST(PgnLimits, RefuseAGameThatWouldOutgrowThemWhenWritten) {
  const std::string quotes(600'000, '"');
  EXPECT_THAT(ParsePgn("[Event \"" + quotes + "\"] *").status().message(),
              HasSubstr("line 1: written out, a tag or comment would pass the limit of 1 MiB"));
  std::string text;
  for (int i = 0; i < 5; ++i)
    absl::StrAppend(&text, "[T", i, " \"", quotes.substr(100'000), "\"]\n");
  EXPECT_THAT(ParsePgn(text).status().message(), HasSubstr("would pass the limit of 4 MiB"));
}

}  // namespace
}  // namespace starhop
