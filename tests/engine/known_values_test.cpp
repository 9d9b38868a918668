#include <fstream>

#include <absl/strings/str_split.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/perft.h"
#include "engine/vector_target.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using testing::ElementsAre;

TEST(Perft, MatchesThePublishedTableOnEveryVectorTarget) {
  const std::vector<std::pair<Rules, std::vector<std::uint64_t>>> table = {
      {{.players = 2}, {14, 196, 4'760, 115'600, 3'188'520, 87'946'884}},
      {{.players = 3}, {14, 196, 2'744, 66'640, 1'618'400, 39'304'000}},
      {{.players = 4}, {14, 199, 2'786, 39'601, 958'384, 23'511'253}},
      {{.players = 6}, {14, 199, 2'828, 40'189, 571'130, 8'236'954}},
      {{.marbles = 15}, {22, 484, 15'752, 512'656}},
      {{.jumps = Jumps::kLong}, {14, 196, 5'348, 145'924}},
      {{.rest_in_other_points = false}, {14, 196, 4'648, 110'224}}};
  for (const std::string& target : VectorTargets()) {
    ASSERT_TRUE(UseVectorTarget(target).ok());
    for (const auto& [rules, counts] : table) {
      for (int depth = 1; depth <= std::ssize(counts); ++depth) {
        EXPECT_EQ(Perft(Position(rules), depth), counts[depth - 1])
            << target << " depth " << depth << " " << Describe(Position(rules));
      }
    }
  }
}

TEST(RuleCases, EveryLineHolds) {
  std::ifstream file(STARHOP_TEST_DATA "/rule-cases.jsonl");
  int lines = 0;
  for (std::string line; std::getline(file, line); ++lines) {
    SCOPED_TRACE(line);
    const auto known = nlohmann::json::parse(line);
    Rules rules;
    for (const auto& [name, value] : known["options"].items()) {
      ASSERT_TRUE(
          SetRule(rules, name, value.is_string() ? value.get<std::string>() : value.dump()).ok());
    }
    const Position position = At(known["fen"].get<std::string>(), rules);
    std::vector<std::string> moves;
    for (const Move move : LegalMoves(position)) moves.push_back(MoveText(move));
    const std::vector<std::string> expected =
        absl::StrSplit(known["moves"].get<std::string>(), ' ', absl::SkipEmpty());
    EXPECT_THAT(moves, testing::UnorderedElementsAreArray(expected));
    EXPECT_EQ(ResultText(position.outcome()), known["result"].get<std::string>());
    EXPECT_EQ(Perft(position, 2), known["perft2"].get<std::uint64_t>());
  }
  EXPECT_EQ(lines, 266);
}

TEST(Winning, AFullTargetWinsWithARivalsMarbleInIt) {
  const char* fen = "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";
  const Position position = At(fen);
  EXPECT_EQ(ResultText(position.After(MoveIn(position, "m6n2")).outcome()), "p1win");
  const Position strict = At(fen, {.win_rule = WinRule::kOwn});
  EXPECT_FALSE(strict.After(MoveIn(strict, "m6n2")).IsOver());
}

TEST(Winning, ARivalsMoveCanFillTheTarget) {
  const Position position = At("A/AA/AAA/A1AA/5B7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B B 40");
  EXPECT_EQ(ResultText(position.After(MoveIn(position, "m6n2")).outcome()), "p1win");
}

TEST(Winning, ACamperLosesOnDistance) {
  const char* fen = "1/BB/BAB/AAAA/4AAAAA4/12/11/10/9/10/11/12/13/4/BBB/BB/B A 201";
  const Position position = At(fen);
  EXPECT_EQ(position.outcome(), (Outcome{0, Outcome::Cause::kRoundLimit}));
  EXPECT_EQ(position.Distance(0), 34);
  EXPECT_EQ(position.Distance(1), 66);
  EXPECT_FALSE(At(fen, {.round_limit = 0}).IsOver());
}

TEST(Moving, AStuckSeatPasses) {
  EXPECT_THAT(
      LegalMoves(At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12")),
      ElementsAre(Move::Pass()));
}

TEST(Moving, OnlyTheHopLockStopsAChainThroughTheTarget) {
  const char* fen = "1/2/3/4/5BB6/4A7/11/10/BBBBBBBB1/10/11/12/13/AAA1/AAA/AA/A A 20";
  EXPECT_FALSE(ParseMove(At(fen), "l5l7").ok());
  for (const TargetLock lock : {TargetLock::kMove, TargetLock::kOff}) {
    const Position position = At(fen, {.target_lock = lock});
    EXPECT_EQ(RouteText(position, MoveIn(position, "l5l7")), "l5-n2-l7");
  }
}

}  // namespace
}  // namespace starhop
