#include <set>

#include <absl/strings/str_replace.h>

#include "engine/fen.h"
#include "tests/match/matches.h"
#include "tests/support/games.h"
#include "tuning/match/openings/book.h"
#include "tuning/match/openings/even_book.h"
#include "tuning/match/openings/opening_source.h"

namespace starhop::match {
namespace {

using Kind = OpeningSettings::Kind;

std::vector<Opening> Made(int count, const Rules& rules = {}, std::uint64_t seed = 1,
                          std::optional<int> plies = std::nullopt) {
  OpeningMaker maker(rules, seed, plies, kMostGameRounds);
  std::vector<Opening> openings(count);
  for (Opening& opening : openings) opening = maker.Next();
  return openings;
}

std::size_t DistinctEnds(const std::vector<Opening>& openings) {
  std::set<std::uint64_t> keys;
  for (const Opening& opening : openings) keys.insert(opening.End().key());
  return keys.size();
}

absl::StatusOr<std::vector<Opening>> FromBook(const std::string& text, int rounds,
                                              OpeningSettings settings = {}) {
  const Scratch scratch;
  settings.path = scratch.Write("book", text);
  absl::StatusOr<OpeningSource> book =
      OpeningSource::Open({.rounds = rounds, .openings = settings}, 1, settings.first, {});
  STARHOP_RETURN_IF_ERROR(book.status());
  std::vector<Opening> openings(rounds);
  for (int round = 0; round < rounds; ++round) openings[round] = book->ForRound(round);
  return openings;
}

std::string Epd(const std::vector<Opening>& openings) { return BookText(openings, Kind::kEpd); }

TEST(MadeOpenings, AreDistinctAndFollowTheSeed) {
  for (const int players : kPlayerCounts) {
    EXPECT_EQ(DistinctEnds(Made(1500, {.players = players})), 1500);
  }
  EXPECT_EQ(DistinctEnds(Made(300, {}, 1, 0)), 300) << "they must grow when they run short";
  EXPECT_EQ(Epd(Made(5)), Epd(Made(5)));
  EXPECT_NE(Epd(Made(5)), Epd(Made(5, {}, 2)));
}

TEST(MadeOpenings, LeaveAGameToPlayUnderAnyRoundLimit) {
  for (const int limit : {1, 2, 3}) {
    for (const Opening& opening : Made(3, {.round_limit = limit})) {
      EXPECT_FALSE(opening.End().IsOver());
    }
  }
}

TEST(Book, IsPlayedInOrderFromItsStartAndWrapsRound) {
  const std::vector<Opening> all = Made(3);
  EXPECT_EQ(Epd(FromBook(Epd(all), 4, {.first = 3}).value()),
            Epd({all[2], all[0], all[1], all[2]}));
  EXPECT_EQ(Epd(FromBook(Epd(all), 1, {.first = 2}).value()), Epd({all[1]}));
}

TEST(Book, AShuffleRepeatsNothingAndOnlyGrowsWithMoreRounds) {
  const std::string text = Epd(Made(50));
  const std::vector<Opening> all = FromBook(text, 50, {.shuffled = true}).value();
  EXPECT_EQ(DistinctEnds(all), 50);
  EXPECT_NE(Epd(all), text);
  EXPECT_THAT(Epd(all), StartsWith(Epd(FromBook(text, 7, {.shuffled = true}).value())));
}

TEST(Book, StartCountsInTheOrderOfPlayAndWrapsPastTheEnd) {
  const std::string text = Epd(Made(7));
  for (const bool shuffled : {false, true}) {
    const std::vector<Opening> all = FromBook(text, 7, {.shuffled = shuffled}).value();
    for (const int first : {2, 4, 7, 8, 11, std::numeric_limits<int>::max()}) {
      const int skipped = (first - 1) % 7;
      EXPECT_EQ(Epd(FromBook(text, 3, {.shuffled = shuffled, .first = first}).value()),
                Epd({all[skipped], all[(skipped + 1) % 7], all[(skipped + 2) % 7]}))
          << first;
    }
  }
}

TEST(Book, OfGamesIsCutToThePliesAskedFor) {
  const std::vector<Opening> all = Made(2);
  const std::string text = BookText(all, Kind::kPgn);
  EXPECT_EQ(Epd(FromBook(text, 2, {.kind = Kind::kPgn}).value()), Epd(all));
  EXPECT_THAT(FromBook(text, 2, {.kind = Kind::kPgn, .plies = 2}).value()[1].moves,
              ElementsAre(all[1].moves[0], all[1].moves[1]));
}

TEST(Book, IsReadAsPeopleSaveIt) {
  const std::string clean = Epd(Made(2));
  for (const std::string& text :
       {absl::StrReplaceAll(clean, {{"\n", "\r\n\r\n"}}), "\xEF\xBB\xBF# My book\n" + clean,
        absl::AsciiStrToLower(clean), clean.substr(0, clean.size() - 1),
        absl::StrReplaceAll(clean, {{"\n", " id \"x\"; c0 \"y\";\n"}, {" ", "\t"}})}) {
    EXPECT_EQ(Epd(FromBook(text, 2).value()), clean) << text;
  }
}

TEST(Book, ABadLineIsNamedEvenIfItWouldNotBePlayed) {
  const std::string good = Epd(Made(2));
  const std::string over = "1/BB/BAB/AAAA/4AAAAA4/12/11/10/9/10/11/12/13/4/BBB/BB/B A 201";
  EXPECT_THAT(Why(FromBook(good + "8/8/8 w 1", 1)), HasSubstr("book: line 3: bad FEN"));
  EXPECT_THAT(Why(FromBook("My book\n" + good, 1)), HasSubstr("start a title or a note with #"));
  EXPECT_THAT(Why(FromBook(good + over, 1)), HasSubstr("line 3: this game is already over"));
  EXPECT_THAT(Why(FromBook(good + FenOf(Position({.players = 3})), 1)),
              HasSubstr("line 3: this opening has 3 players"));
  EXPECT_THAT(Why(FromBook("\n1. c1-e5 c2-e6", 1, {.kind = Kind::kPgn})),
              HasSubstr("line 2: 'c2-e6'"));
  EXPECT_THAT(Why(FromBook(good, 1, {.kind = Kind::kPgn})), HasSubstr("give format=epd"));
  EXPECT_THAT(Why(FromBook("\n", 1)), HasSubstr("there is no opening"));
}

TEST(EvenBook, KeepsWhatTheJudgeFindsMostEvenOnAnyNumberOfThreads) {
  // The mock engine's score is ten times its lead in distance over the next seat.
  for (const int players : {2, 4}) {
    EvenBookSettings settings{Mock("judge"), {.players = players}, 1, std::nullopt, 5, 150};
    const EvenBook book = MakeEvenBook(settings).value();
    EXPECT_EQ(DistinctEnds(book.openings), 5);
    for (const Opening& opening : book.openings) {
      EXPECT_LE(std::abs(opening.End().Distance(0) - opening.End().Distance(1)),
                players == 2 ? 0 : 1);
    }
    settings.concurrency = 3;
    EXPECT_EQ(Epd(MakeEvenBook(settings).value().openings), Epd(book.openings));
  }
  EXPECT_EQ(Why(MakeEvenBook({Mock("judge", "exit", 2)})), "engine 'judge' exits with status 3");
}

}  // namespace
}  // namespace starhop::match
