#include "engine/notation.h"

#include <gmock/gmock.h>

#include "base/text.h"
#include "engine/fen.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::HasSubstr;

constexpr char kStartFen[] = "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1";

template <class T>
std::string Refusal(const absl::StatusOr<T>& result) {
  return std::string(result.status().message());
}

TEST(Holes, NamesFollowTheCellOrderAndReadBack) {
  EXPECT_EQ(HoleName(kHoles[0]), "a1");
  EXPECT_EQ(HoleName(kHoles[22]), "e13");
  EXPECT_EQ(HoleName(kHoles[120]), "q1");
  for (const Hole hole : kHoles) EXPECT_EQ(ParseHole(HoleName(hole)), hole);
  for (const char* name : {"", "a", "a0", "a2", "e14", "e01", "r1", "1a", "e1x", "e100"}) {
    EXPECT_EQ(ParseHole(name), std::nullopt) << name;
  }
}

TEST(Moves, AreReadInEveryForm) {
  const Position position = At("B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A A 2");
  for (const char* text : {"a1e7", "A1E7", "a1-e7", "a1-c1-e7", "A1-C1-E7", "a1-c1-a1-c1-e7"}) {
    EXPECT_EQ(MoveText(MoveIn(position, text)), "a1e7") << text;
  }
  EXPECT_EQ(RouteText(position, MoveIn(position, "a1e7")), "a1-c1-e7");
}

TEST(Moves, ARefusalNamesTheCause) {
  const Position start;
  for (const auto& [text, cause] : std::vector<std::pair<const char*, const char*>>{
           {"n1m5", "'n1m5' is not legal for A in round 1: n1 holds B's marble"},
           {"e5e6", "e5 is empty"},
           {"a1b1", "b1 holds A's marble"},
           {"d1d1", "must end in another hole"},
           {"d1g7", "no step or chain of jumps leads from d1 to g7"},
           {"d1-e5-e6", "there is no jump from d1 to e5"},
           {"c1-e9-e7", "there is no jump from c1 to e9"},
           {"0000", "only a seat with no move may pass"},
           {"d1z9", "there is no hole 'z9'"},
           {"d1", "is not a move"},
           {"d1e5-", "is not a move"},
           {"", "is not a move"}}) {
    EXPECT_THAT(Refusal(ParseMove(start, text)), HasSubstr(cause));
  }
  const Position late = At("B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40");
  EXPECT_THAT(Refusal(ParseMove(late, "n1m5")), HasSubstr("can't leave it"));
  EXPECT_THAT(Refusal(ParseMove(late.After(MoveIn(late, "m6n2")), "e7d3")),
              HasSubstr("the game is over"));
}

TEST(Fen, IsReadAsPeoplePasteIt) {
  EXPECT_EQ(FenOf(Position()), kStartFen);
  EXPECT_EQ(At("\xEF\xBB\xBF b/bb/bbb/bbbb/13/12/11/10/9/10/11/12/13/aaaa/aaa/aa/a\ta \u00A01\r\n"),
            Position());
}

TEST(Fen, MayBeWrappedOrSpacedAnywhere) {
  for (const char* gap : {" ", "\r\n", "\n> ", "\u00A0", "\u200B"}) {
    for (std::size_t at = 0; at < sizeof kStartFen; ++at) {
      const std::string fen = std::string(kStartFen).insert(at, gap);
      EXPECT_EQ(At(fen), Position()) << fen;
      EXPECT_TRUE(LooksLikeFen(fen)) << fen;
    }
  }
  EXPECT_EQ(At(absl::StrCat("FEN: “", kStartFen, "”")), Position());
}

TEST(Fen, IsToldFromAGame) {
  EXPECT_TRUE(LooksLikeFen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"));
  for (const std::string& text : {absl::StrCat("[FEN \"", kStartFen, "\"]"), std::string(),
                                  std::string("c1e5 1/2-1/2"), std::string("Al/Bo/Cy/Di/Ed/Flo")}) {
    EXPECT_FALSE(LooksLikeFen(text)) << text;
  }
}

TEST(Epd, TakesItsRoundFromItsFieldOrElseFromFmvn) {
  const std::string start = "B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A";
  for (const auto& [rest, round] :
       std::vector<std::pair<const char*, int>>{{"", 1},
                                                {";", 1},
                                                {" hmvc 0; fmvn 5;", 5},
                                                {" - - fmvn 12", 12},
                                                {" 3; fmvn 5;", 3},
                                                {" id “x; fmvn 9;”; bm c1e5;", 1},
                                                {" 4# fmvn 9;", 4},
                                                {" c0 \"#\";fmvn 6; # note", 6}}) {
    EXPECT_EQ(ParseEpd(start + rest).value().round(), round) << rest;
  }
  EXPECT_THAT(Refusal(ParseEpd(start + " fmvn x;")), HasSubstr("the round is 'x'"));
  EXPECT_THAT(Refusal(ParseEpd(start + " 0 1")), HasSubstr("'1' follows the position"));
  EXPECT_THAT(Refusal(ParseEpd(start + " moves c1e5")), HasSubstr("'moves' follows"));
  EXPECT_THAT(Refusal(ParseEpd(start + " id \"x\";\n" + start)), HasSubstr("a second position"));
}

TEST(Fen, ARefusalNamesTheCause) {
  for (const auto& [fen, cause] : std::vector<std::pair<const char*, const char*>>{
           {"", "empty"},
           {"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "has 8 rows; expected 17"},
           {"B/BB/BBB/BBBB/14/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "row m is '14'"},
           {"B/BB/BBB/BBBB/13A/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "expected 13 holes"},
           {"B/BB/BBB/BBBB/99999999999/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "row m"},
           {"X/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "letters A to F"},
           {"1/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "equal armies"},
           {"C/CC/CCC/CCCC/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1", "B has 0 marbles"},
           {"1/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/1 A 1", "expected 10 or 15"},
           {"1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/1 A 1", "expected 2, 3, 4 or 6"},
           {"A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/BBBB/BBB/BB/B A 9", "have both won"},
           {"B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A C 1", "expected A to B"},
           {"B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 0", "the round is 0"},
           {"B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A", "ends early"},
           {"B/BB/BBB/BBBB/13/12/11/10/9/10/11/12/13/AAAA/AAA/AA/A A 1 x", "'x' follows"}}) {
    EXPECT_THAT(Refusal(ParseFen(fen)), HasSubstr(cause)) << fen;
  }
}

TEST(RuleOptions, AreSetByNameInAnyCaseAndListedWhenChanged) {
  Rules rules;
  ASSERT_TRUE(SetRule(rules, "players", "6").ok());
  ASSERT_TRUE(SetRule(rules, "JUMPS", "Long").ok());
  ASSERT_TRUE(SetRule(rules, "RoundLimit", "0").ok());
  EXPECT_EQ(rules, (Rules{.players = 6, .jumps = Jumps::kLong, .round_limit = 0}));
  EXPECT_THAT(ChangedRules(rules),
              testing::ElementsAre(testing::Pair("Players", "6"), testing::Pair("Jumps", "long"),
                                   testing::Pair("RoundLimit", "0")));
}

TEST(RuleOptions, AWrongValueChangesNothing) {
  Rules rules;
  EXPECT_EQ(SetRule(rules, "Players", "5").message(),
            "Players cannot be '5'; expected 2, 3, 4 or 6");
  EXPECT_FALSE(SetRule(rules, "RoundLimit", "-1").ok());
  EXPECT_FALSE(SetRule(rules, "Castling", "on").ok());
  EXPECT_EQ(rules, Rules{});
  EXPECT_FALSE(CheckRules({.players = 4, .marbles = 15}).ok());
}

TEST(Quoting, KeepsAMessageOnOneShortLine) {
  EXPECT_EQ(Quoted("a\nb\x1b"), "'a\\nb\\x1b'");
  EXPECT_LT(Quoted(std::string(10'000, 'x')).size(), 100);
}

}  // namespace
}  // namespace starhop
