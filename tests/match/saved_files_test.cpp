// Books, config files and games to review, as people and other programs save them.
#include <sstream>

#include <absl/strings/str_replace.h>

#include "engine/fen.h"
#include "tests/match/matches.h"
#include "tuning/match/cli/config_file.h"
#include "tuning/match/openings/book.h"
#include "tuning/match/records/annotation.h"

namespace starhop::match {
namespace {

constexpr char kBookRows[] = "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A";

// The position after each opening, or the error. An @ in `text` stands for the rows above.
std::vector<std::string> BookEnds(absl::string_view text,
                                  OpeningSettings::Kind kind = OpeningSettings::Kind::kEpd) {
  const Scratch scratch;
  const std::string path = scratch.Write("book", absl::StrReplaceAll(text, {{"@", kBookRows}}));
  const absl::StatusOr<Book> book = Book::Read({path, kind}, {}, 1, /*rounds=*/10);
  if (!book.ok()) return {Why(book)};
  std::vector<std::string> ends(book->size());
  for (int round = 0; round < book->size(); ++round) {
    ends[round] = absl::StrReplaceAll(FenOf(book->ForRound(round).End()), {{kBookRows, "@"}});
  }
  return ends;
}

std::string MarkedUtf16(absl::string_view ascii) {
  std::string bytes = "\xFF\xFE";
  for (const char letter : ascii) bytes += std::string{letter, 0};
  return bytes;
}

TEST(SavedBook, MayBeEpdWithOperationsAndNoRound) {
  EXPECT_THAT(BookEnds("@ B\n@ B hmvc 0; fmvn 5;\n@ A id \"a;b\"; c0 \"1/2 #1\"; fmvn 7;\n@ B 3\n"),
              ElementsAre("@ B 1", "@ B 5", "@ A 7", "@ B 3"));
}

TEST(SavedBook, MayBeWhatOpenBenchMakesOfGeneratedOpenings) {
  EXPECT_THAT(BookEnds("@ B - - hmvc 0; fmvn 5;\n"), ElementsAre("@ B 5"));
}

TEST(SavedBook, NamesAStartSeatedAnotherWay) {
  EXPECT_THAT(BookEnds("@ B\n1/2/3/4/BBBB9/BBB9/BB9/B9/9/10/11/12/13/AAAA/AAA/AA/A A 1"),
              ElementsAre(HasSubstr("line 2: it looks like a start position seated another way")));
}

TEST(SavedBook, MayBeWrappedAtAnyPlace) {
  const std::string line = absl::StrCat(kBookRows, " B 2\n");
  for (std::size_t at = 2; at < line.size(); ++at) {
    const std::string wrapped = line.substr(0, at) + "\n" + line.substr(at);
    EXPECT_THAT(BookEnds(wrapped + wrapped), ElementsAre("@ B 2", "@ B 2")) << wrapped;
  }
  EXPECT_THAT(BookEnds("> @ B hmvc 0;\n> fmvn 4;\n> @ A"), ElementsAre("@ B 4", "@ A 1"));
}

TEST(SavedBook, ALineCutShortIsNamedAndNotJoinedToTheNext) {
  EXPECT_THAT(BookEnds("@ B\nB/BB/BBB\n@ B"), ElementsAre(HasSubstr("line 2: bad FEN")));
  EXPECT_THAT(BookEnds("@\n@ B"), ElementsAre(HasSubstr("line 1: bad FEN: it ends early")));
}

TEST(SavedBook, IsUtf8OrMarkedUtf16) {
  EXPECT_THAT(BookEnds(MarkedUtf16(absl::StrCat(kBookRows, " B 2\r\n"))), ElementsAre("@ B 2"));
  EXPECT_THAT(BookEnds(MarkedUtf16("1. c1-e5"), OpeningSettings::Kind::kPgn), ElementsAre("@ B 1"));
  EXPECT_THAT(BookEnds("@ B\n@ B id \"\x8A\";"), ElementsAre(HasSubstr("line 2: byte 0x8A")));
}

TEST(SavedBook, MayBeGamesWithoutTags) {
  EXPECT_THAT(BookEnds("1. c1–e5\n\n1. c1-e5 (1. d1-e6)\n\n1. c1-e5", OpeningSettings::Kind::kPgn),
              ElementsAre("@ B 1", "@ B 1", "@ B 1"));
}

std::vector<std::string> ConfigWords(const std::string& text) {
  std::istringstream in(text);
  const absl::StatusOr<std::vector<ConfigLine>> lines = ReadConfig(in);
  return lines.ok() ? lines->at(0).words : std::vector{Why(lines)};
}

TEST(SavedConfig, MayBeTypesetButNamesStayAsTyped) {
  EXPECT_THAT(ConfigWords("–sprt\u00A0elo0=−5\u200B elo1=5"),
              ElementsAre("-sprt", "elo0=-5", "elo1=5"));
  EXPECT_THAT(ConfigWords("engine = name=‘Zoë’s – new’ cmd=a–b “option.Skill\u00A0Level=5”"),
              ElementsAre("-engine", "name=Zoë’s – new", "cmd=a–b", "option.Skill Level=5"));
  EXPECT_THAT(ConfigWords(MarkedUtf16("rounds = 5")), ElementsAre("-rounds", "5"));
  EXPECT_THAT(ConfigWords("event = \x8A"), ElementsAre(HasSubstr("line 1: byte 0x8A")));
}

TEST(ReviewedGame, KeepsItsOwnNotesThroughTwoReviews) {
  const GameRecord own =
      ParsePgn("{Hello} 1. c1-e5 $3 $14 {Coach: good idea} {two} (1. d1-e6 {quiet}) o1-m5")
          .value()[0];
  std::vector<Explanation> moves(2);
  for (int ply = 0; ply < 2; ++ply) moves[ply].played.move = own.moves[ply].move;
  GameRecord game = own;
  moves[1].verdict = Verdict::kBlunder;
  Annotate(game, moves, "coach");
  EXPECT_EQ(game.moves[1].glyph, 4);
  moves[1].verdict = Verdict::kBest;
  Annotate(game, moves, "coach");

  std::vector<RecordedMove> expected = own.moves;
  expected[0].comment = "Coach: good idea Coach: best.";
  expected[1].comment = "Coach: best.";
  EXPECT_TRUE(game.moves == expected);
  EXPECT_THAT(game.comments, ElementsAre("Hello"));
}

}  // namespace
}  // namespace starhop::match
