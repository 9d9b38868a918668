// Games as they come from word processors, mail and web pages.
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <gmock/gmock.h>

#include "engine/notation.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"

namespace starhop {
namespace {

using testing::HasSubstr;

// Each game's moves and result, or the error.
std::string Outline(absl::string_view text, const Rules& rules = {}) {
  const absl::StatusOr<std::vector<GameRecord>> games = ParsePgn(text, rules);
  if (!games.ok()) return std::string(games.status().message());
  return absl::StrJoin(*games, " | ", [](std::string* out, const GameRecord& game) {
    for (const RecordedMove& played : game.moves) *out += MoveText(played.move) + " ";
    *out += PgnResult(game.result, game.start.players());
  });
}

TEST(PastedPgn, TypesetMovesAndResultsReadAsPlainOnes) {
  for (const char* text :
       {"1. d1–e6 n1–m6 1–0", "1.\u00A0d1\u2011e6 1… n1−m6 1—0", "1. d1 – e6 n1 - m6 1 – 0",
        "\u200B1.\u2009d1-\u200Be6\u202Fn1-m\u00AD6\u200E 1-0.", "1. d1→e6, n1→m6, 1-0",
        "1. d1-\ne6 n1–\r\nm6 1-0", "> > 1. d1-e6\n> >\n> > n1-m6 1-0", "１．ｄ１－ｅ６ n1m6 1-0",
        "[Result “1–0”]\n1. d1-e6 1. … n1-m6"}) {
    EXPECT_EQ(Outline(text), "d1e6 n1m6 1-0") << text;
  }
  for (const char* draw : {"½–½", "½-½", "1⁄2–1⁄2", "½ – ½"}) {
    EXPECT_EQ(Outline(absl::StrCat("[Result “", draw, "”] 1. d1-e6 ", draw)), "d1e6 1/2-1/2");
  }
}

TEST(PastedPgn, ATagMayHaveAnyQuotesAndMayBeWrapped) {
  for (const char* tag : {"[Event “Club night”]", "[Event „Club night“]", "[Event ”Club night”]",
                          "[Event «Club night»]", "[Event ‘Club night’]", "[Event \"Club night”]",
                          "[Event “Club night\"]", "[Event\u00A0“Club night”\u00A0]",
                          "[Event \"Club night”] [Site \"x\"]", "[Event \"Club \nnight\"]",
                          "> [Event \"Club\n> night\"]"}) {
    EXPECT_EQ(ParsePgn(absl::StrCat(tag, "\n1. d1-e6")).value()[0].tags[0].value, "Club night");
  }
}

TEST(PastedPgn, AWrappedGameReadsAsItWasWritten) {
  GameRecord game{.start = Position({.players = 3, .jumps = Jumps::kLong})};
  game.start.Play(ParseMove(game.start, "c1e5").value());
  const std::string clean = PgnOf(game);
  const std::size_t fen = clean.find("[FEN \"") + 6;
  for (std::size_t at = fen; clean[at] != '"'; ++at) {
    std::string text = clean;
    text.insert(at, "\r\n");
    absl::StrReplaceAll({{" WinRule", "\nWinRule"}, {" Jumps", "\u00A0Jumps"}}, &text);
    EXPECT_EQ(PgnOf(ParsePgn(text).value().at(0)), clean) << text;
  }
}

TEST(PastedPgn, NamesAndCommentsStayAsTyped) {
  const std::string typed = "O’Neill – “the\u00A0wall”] ½… 👨\u200D👧";
  const std::string text = absl::StrCat("[White \"", typed, "\"]\n1. d1–e6 {", typed, "}");
  const GameRecord game = ParsePgn(PgnOf(ParsePgn(text).value()[0])).value()[0];
  EXPECT_EQ(game.names[0], typed);
  EXPECT_EQ(game.moves[0].comment, typed);
  EXPECT_EQ(ParsePgn("[White “Ann “Ace” Lee”] *").value()[0].names[0], "Ann “Ace” Lee");
  EXPECT_EQ(ParsePgn("d1e6 {−0.35/12\u00A00.021s}").value()[0].moves[0].score, ReportedScore{-35});
}

TEST(PastedPgn, GamesWithoutTagsAreToldApart) {
  for (const char* between : {"\n\n", "\n", " ", " *\n", "\n\nGame 2\n", "\n-----\n", "\n\n\n"}) {
    EXPECT_EQ(Outline(absl::StrJoin({"1. c1-e5 o1-m5 2. a1-c1-e7", "1.d1-e6 n1-m6", "1. d4-e8"},
                                    between)),
              "c1e5 o1m5 a1e7 * | d1e6 n1m6 * | d4e8 *")
        << between;
  }
  EXPECT_EQ(Outline("c1e5 o1m5\n\nc1e5 n1m6 0-1\nd1e6\n\nd2e6"),
            "c1e5 o1m5 * | c1e5 n1m6 0-1 | d1e6 * | d2e6 *");
  EXPECT_EQ(Outline("[White \"a\"]\n\n1. d1-e6\n\n1. d2-e6"), "d1e6 * | d2e6 *");
  EXPECT_EQ(Outline("1. e5-f5\n\n1. e6-f5", {.marbles = 15}), "e5f5 * | e6f5 *");
}

TEST(PastedPgn, OneGameStaysOneHoweverItIsSpacedAndNumbered) {
  for (const char* text : {"1. c1-e5\n\n1... o1-m5\n\n2. d4-e8", "1. c1-e5\n\n1. o1-m5\n\n2. d4-e8",
                           "1. c1-e5\n\n1. ... o1-m5 2. d4-e8", "c1e5 o1m5\n\nd4e8",
                           "1. c1-e5 o1-m5\n\n(\n\n1. d1-e6) 2. d4-e8"}) {
    EXPECT_EQ(Outline(text), "c1e5 o1m5 d4e8 *") << text;
  }
}

TEST(PastedPgn, WordsAmongTheMovesAreNotPassedOver) {
  EXPECT_THAT(Outline("1. c1-e5\n\noops\n1... o1-m5"), HasSubstr("line 3: 'oops' is not a move"));
  EXPECT_THAT(Outline("1. c1-e5\n\noops"), HasSubstr("line 3: 'oops' is not a move"));
  EXPECT_THAT(Outline("1. c1-e5\n\nm5\n\n1. c1-e5"), HasSubstr("line 3: 'm5' is not a move"));
}

}  // namespace
}  // namespace starhop
