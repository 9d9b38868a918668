#include "search/budget.h"

#include <gtest/gtest.h>

#include "tests/support/games.h"

namespace starhop {
namespace {

using std::chrono_literals::operator""ms;

TimePlan Plan(const Position& position, const Limits& limits, const Settings& settings) {
  return PlanTime(position, limits, settings, ParameterSets().For(position.players()));
}

TEST(TimePlan, NeverPassesTheClockLessTheOverhead) {
  for (const Milliseconds clock : {-5ms, 0ms, 9ms, 11ms, 100ms, 60'000ms, Milliseconds::max()}) {
    for (const Milliseconds increment : {-1ms, 0ms, 10ms, 100'000ms, Milliseconds::max()}) {
      const TimePlan plan =
          Plan(Position(), {.clock = clock, .increment = increment, .moves_to_go = 1}, {});
      EXPECT_LE(std::chrono::floor<Milliseconds>(*plan.hard), std::max(0ms, clock - 10ms));
      EXPECT_LE(plan.soft, plan.hard);
      EXPECT_GE(plan.soft, 0ms);
    }
  }
}

TEST(TimePlan, GivesMoreToEachMoveWhenFewerAreLeft) {
  const Limits limits{.clock = 10'000ms};
  const auto at_start = Plan(Position(), limits, {}).soft;
  const Position late = At("A/AA/AAA/A1AA/13/5A6/11/10/9/10/11/12/4BBB6/B3/BBB/BB/B A 40");
  EXPECT_GT(Plan(late, limits, {}).soft, at_start);
  EXPECT_GT(Plan(Position({.round_limit = 3}), limits, {}).soft, at_start);
  EXPECT_GT(Plan(Position(), {.clock = 10'000ms, .moves_to_go = 2}, {}).soft, at_start);
  EXPECT_GT(Plan(Position(), {.clock = 10'000ms, .increment = 100ms}, {}).soft, at_start);
}

TEST(TimePlan, RebuildsALowClockFromTheIncrement) {
  const Position late = At("A/AA/AAA/A1AA/13/5A6/11/10/9/10/11/12/4BBB6/B3/BBB/BB/B A 40");
  EXPECT_LT(Plan(late, {.clock = 50ms, .increment = 10ms}, {}).soft, 7ms);
}

TEST(TimePlan, KeepsNothingBackFromAMoveTime) {
  EXPECT_EQ(Plan(Position(), {.move_time = 7ms}, {}).hard, 7ms);
}

TEST(TimePlan, GivesAForcedMoveNothing) {
  const Position stuck =
      At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12");
  EXPECT_EQ(Plan(stuck, {.clock = 60'000ms}, {}).hard, 0ms);
}

TEST(Budget, GoesOnLongerWhenTheBestMoveWavers) {
  const Settings settings;
  const Parameters parameters = ParameterSets().For(2);
  const Signals signals;
  Limits limits{.clock = std::chrono::hours(1000)};
  const Microseconds soft = *Plan(Position(), limits, settings).soft;
  limits.start -= soft * (parameters.steady_share + 1) / 100;
  const Budget budget(Position(), limits, settings, parameters, signals);
  EXPECT_TRUE(budget.IsEnough(5, 0, /*instability=*/0));
  EXPECT_FALSE(budget.IsEnough(5, 0, /*instability=*/200));
}

}  // namespace
}  // namespace starhop
