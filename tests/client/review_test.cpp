#include "protocol/client/review.h"

#include <gmock/gmock.h>

#include "engine/notation.h"
#include "engine/review/summary.h"
#include "tests/client/mock_support.h"
#include "tests/support/games.h"

namespace starhop::client {
namespace {

constexpr char kHeading[] = "explain move d1e5 route d1-e5 verdict mistake loss 124";

TEST(Explanation, IsReadWholeDespiteLinesOfOtherKinds) {
  const std::vector<std::string> lines = {"info string hello",
                                          kHeading,
                                          "explain reason edge It goes astray.",
                                          "explain mark edge e5",
                                          "explain reason novel It is new.",
                                          "explain weather fine",
                                          "explain better move d4e8 route d4-e8",
                                          "explain better reason ladder It builds a ladder.",
                                          "explain better mark ladder b2 d4 f7",
                                          "explain chances before 556 444 after 399 601",
                                          "explainok"};
  const Explanation read = ParseExplanation(Position(), lines).value();
  EXPECT_EQ(MoveText(read.played.move), "d1e5");
  EXPECT_EQ(read.verdict, Verdict::kMistake);
  EXPECT_EQ(read.loss, 124);
  EXPECT_THAT(read.chances_before, testing::ElementsAre(556, 444, 0, 0, 0, 0));
  EXPECT_THAT(read.chances_after, testing::ElementsAre(399, 601, 0, 0, 0, 0));
  using testing::FieldsAre;
  using testing::SizeIs;
  EXPECT_THAT(read.played.reasons,
              testing::ElementsAre(FieldsAre("edge", "It goes astray.", SizeIs(1), false, true),
                                   FieldsAre("novel", "It is new.", SizeIs(0), false, false)));
  EXPECT_EQ(MoveText(read.better.value().move), "d4e8");
  EXPECT_THAT(
      read.better.value().reasons,
      testing::ElementsAre(FieldsAre("ladder", "It builds a ladder.", SizeIs(3), true, false)));
}

TEST(Explanation, RefusesNonsense) {
  const std::vector<std::vector<std::string>> answers = {
      {"explainok"},
      {"explain reason chain Too early."},
      {"explain move a1q1 verdict best loss 0"},
      {"explain move d1e5 verdict fine loss 0"},
      {"explain move d1e5 verdict good loss -3"},
      {"explain move d1e5 verdict good loss"},
      {kHeading, kHeading},
      {kHeading, "explain reason edge"},
      {kHeading, "explain mark edge e5"},
      {kHeading, "explain reason edge Astray.", "explain mark edge z9"},
      {kHeading, "explain better"},
      {kHeading, "explain better reason chain Of no move."},
      {kHeading, "explain chances before 500 500 after 500"},
      {kHeading, "explain chances before 500 1001 after 500 500"}};
  for (const std::vector<std::string>& lines : answers) {
    EXPECT_TRUE(absl::IsDataLoss(ParseExplanation(Position(), lines).status())) << lines.back();
  }
}

TEST(Review, SumsUpAccuracyVerdictsAndTheTurningPoint) {
  const std::vector<Position> game = RandomGame({}, 1, 6);
  std::vector<Explanation> moves;
  const auto add = [&](Verdict verdict, int loss, int before, int after) {
    moves.push_back({.played = {MoveBetween(game[moves.size()], game[moves.size() + 1])},
                     .verdict = verdict,
                     .loss = loss,
                     .chances_before = {before, 1000 - before},
                     .chances_after = {after, 1000 - after}});
  };
  add(Verdict::kInaccuracy, 100, 600, 500);
  add(Verdict::kBest, 0, 500, 500);
  add(Verdict::kMistake, 200, 500, 300);
  add(Verdict::kInaccuracy, 100, 300, 349);
  add(Verdict::kBest, 0, 349, 349);
  const BySeat<SeatReview> seats = SumUp(game[0], moves);
  EXPECT_DOUBLE_EQ(seats[0].accuracy.value(), (50 + 25 + 100) / 3.0);
  EXPECT_THAT(seats[0].verdicts, testing::ElementsAre(1, 0, 1, 1, 0));
  EXPECT_EQ(seats[0].turning_point, 2);
  EXPECT_DOUBLE_EQ(seats[1].accuracy.value(), 75);
  EXPECT_EQ(seats[1].turning_point, std::nullopt);
}

TEST(Review, GivesNoCreditForAForcedMove) {
  const Position stuck =
      At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12");
  EXPECT_EQ(SumUp(stuck, std::vector<Explanation>(1))[0].accuracy, std::nullopt);
}

TEST(Review, ReportsAnEngineWithNoCoachAndACancel) {
  Engine engine(MockSetup());
  ASSERT_TRUE(engine.Start({}).ok());
  const GameRecord record{.moves = {{.move = MoveIn(Position(), "c1e5")}}};
  EXPECT_THAT(std::string(ReviewGame(engine, record).status().message()),
              testing::HasSubstr("not today"));
  std::stop_source stop;
  stop.request_stop();
  EXPECT_TRUE(absl::IsCancelled(ReviewGame(engine, record, stop.get_token()).status()));
}

}  // namespace
}  // namespace starhop::client
