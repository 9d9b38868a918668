#include "tuning/stats/chain_ratings.h"

#include <gmock/gmock.h>

namespace starhop {
namespace {

constexpr Rating kCleanSweep = {HUGE_VAL, HUGE_VAL};

auto IsRated(double elo, double error) {
  return testing::FieldsAre(testing::DoubleNear(elo, 0.01), testing::DoubleNear(error, 0.01));
}

auto IsUnrated() { return testing::Property(&Rating::is_known, false); }

TEST(ChainRatings, GapsAddUpAndSoDoTheirVariances) {
  EXPECT_THAT(RateChain({{.direct = {700, 30}}, {.gap = {200, 40}}, {.gap = {100, 120}}}),
              testing::ElementsAre(IsRated(700, 30), IsRated(900, 50), IsRated(1000, 130)));
}

// The three results disagree by 60, and are equally sure, so each gives way by 20.
TEST(ChainRatings, ASecondPathToTheAnchorCorrectsBothEnds) {
  const double error = 30 * std::sqrt(2.0 / 3);
  EXPECT_THAT(RateChain({{.direct = {700, 30}}, {.gap = {200, 30}, .direct = {960, 30}}}),
              testing::ElementsAre(IsRated(720, error), IsRated(940, error)));
}

TEST(ChainRatings, ACleanSweepBreaksTheChainUntilTheAnchorIsMetAgain) {
  EXPECT_THAT(RateChain({{.direct = {700, 30}},
                         {.gap = kCleanSweep, .direct = {1200, 30}},
                         {.gap = {100, 40}, .direct = kCleanSweep},
                         {.gap = kCleanSweep},
                         {.gap = {100, 40}}}),
              testing::ElementsAre(IsRated(700, 30), IsRated(1200, 30), IsRated(1300, 50),
                                   IsUnrated(), IsUnrated()));
}

TEST(ChainRatings, APlayerWhoLostEveryGameToTheAnchorIsRatedFromAbove) {
  EXPECT_THAT(
      RateChain({{.direct = {-HUGE_VAL, HUGE_VAL}}, {.gap = {200, 40}, .direct = {900, 30}}}),
      testing::ElementsAre(IsRated(700, 50), IsRated(900, 30)));
}

}  // namespace
}  // namespace starhop
