#include "tuning/match/setup/schedule.h"

#include "tests/match/matches.h"

namespace starhop::match {
namespace {

TEST(Schedule, TheFirstOfTwoSitsAloneOnceInEachSeat) {
  const Schedule schedule({2, 3});
  ASSERT_EQ(schedule.games_per_round(), 3);
  EXPECT_THAT(schedule.At(3).engines, ElementsAre(0, 1, 1, 1, 1, 1));
  EXPECT_THAT(schedule.At(4).engines, ElementsAre(1, 0, 1, 1, 1, 1));
  EXPECT_THAT(schedule.At(5).engines, ElementsAre(1, 1, 0, 1, 1, 1));
  EXPECT_EQ(schedule.At(5).round, 1);
}

TEST(Schedule, AGauntletPairsOnlyLeadersWithTheRest) {
  EXPECT_THAT(Schedule({4, 2, Format::kGauntlet, 2}).pairings(),
              ElementsAre(Pair(0, 2), Pair(0, 3), Pair(1, 2), Pair(1, 3)));
}

TEST(Schedule, EveryRoundHasEachEngineEquallyInEachSeat) {
  for (const int players : kPlayerCounts) {
    for (const int engines : {3, 4, 5, 6, 9}) {
      const Schedule schedule({engines, players});
      const int games = schedule.games_per_round();
      std::vector<int> counts(engines * players);
      for (int game = 7 * games; game < 8 * games; ++game) {
        for (Seat seat = 0; seat < players; ++seat) {
          ++counts[schedule.At(game).engines[seat] * players + seat];
        }
      }
      EXPECT_THAT(counts, Each(games / engines)) << engines << " at " << players;
    }
  }
}

TEST(Schedule, NoEngineGainsFromItsNeighbours) {
  for (const int players : {3, 4, 6}) {
    for (const auto& [engines, cycle] : {std::pair(3, 2), {4, 6}, {5, 24}, {6, 120}}) {
      const Schedule schedule({engines, players});
      for (Seat other = 1; other < players; ++other) {
        if (other % engines == 0) continue;  // A copy of the same engine
        std::map<std::pair<int, int>, int> meetings;
        for (int game = 0; game < cycle * engines; ++game) {
          ++meetings[{schedule.At(game).engines[0], schedule.At(game).engines[other]}];
        }
        EXPECT_THAT(meetings, Each(Pair(testing::_, cycle / (engines - 1))));
      }
    }
  }
}

TEST(TimeControl, ReadsTheFormsOfOtherManagers) {
  using namespace std::chrono_literals;
  EXPECT_EQ(ParseTimeControl("0.2+0.005").value(), (TimeControl{200ms, 5ms}));
  EXPECT_EQ(ParseTimeControl("40/1:30+2").value(), (TimeControl{90s, 2s, 40}));
  EXPECT_EQ(ParseTimeControl("5s").value(), (TimeControl{5s}));
  for (const char* text : {"", "0", "fast", "1+", "-1+2", "0/5", "1,5", "1+2+3", "nan", "1e99"}) {
    EXPECT_FALSE(ParseTimeControl(text).ok()) << text;
  }
}

TEST(GameClock, CarriesADebtAndRefillsAfterEachPeriod) {
  using namespace std::chrono_literals;
  GameClock clock({.clock = TimeControl{100ms, 10ms, 2}, .margin = 50ms});
  EXPECT_EQ(clock.Limit(), 150ms);
  clock.Spend(140ms);
  EXPECT_EQ(clock.Limit(), 20ms);
  EXPECT_EQ(clock.MovesToGo(), 1);
  clock.Spend(5ms);
  EXPECT_EQ(clock.left(), 75ms);
  EXPECT_EQ(clock.MovesToGo(), 2);
}

}  // namespace
}  // namespace starhop::match
