// Playing for a side, or for a place.
#include <gmock/gmock.h>

#include "engine/notation.h"
#include "tests/search/searchers.h"
#include "tests/support/endgames.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

constexpr Rules kPairs{.players = 4, .teams = Teams::kOpposite};

class Sides : public EverySearcher {};

TEST_P(Sides, AMateIsTheTeamsThoughThePartnerMakesTheLastMove) {
  const Position position =
      At("A/AA/AAA/AAAA/9BBBB/9BBB/9BB/9B/9/D2D6/1DD8/DD10/DDDD1C7/1CCC/CCC/CC/C A 63 AB", kPairs);
  const Line line = player.Search(position, {.nodes = 5000}).lines.at(0);
  EXPECT_EQ(line.mate_plies, 3);
  EXPECT_THAT(line.chances.win, testing::ElementsAre(1000, 0, 1000, 0, 0, 0));
}

TEST_P(Sides, AtEveryLevelASlowPartnerIsNotShutInAndTheTeamFinishes) {
  for (const int level : {0, 2, 6, 12, 20}) {
    player.settings().strength.level = level;
    player.settings().seed = 1;
    Position position = At(kPartnerInTheTip, kPairs);
    while (!position.IsOver()) {
      const bool moves = position.turn() == 0 || (position.turn() == 2 && position.round() > 55);
      position.Play(moves ? *player.Search(position, {.nodes = 2000}).best() : Move::Pass());
    }
    EXPECT_TRUE(position.SideHasFinished(0)) << level << " " << Describe(position);
  }
}

TEST_P(Sides, ALaterPlaceIsWorthTaking) {
  const Position position =
      At("A/AA/AAA/AAAA/9BBBB/9BBB/9BB/9B/3D5/1D1D6/D3D6/DDD9/DD5C5/CCCC/C1C/CC/C C 40 AB",
         {.play_on = PlayOn::kPlaces});
  const Report report = player.Search(position, {.nodes = 2000});
  EXPECT_EQ(position.After(*report.best()).places()[2], 3);
  EXPECT_EQ(report.lines[0].mate_plies, std::nullopt);
  EXPECT_EQ(report.lines[0].chances.win[0], 1000);
}

TEST_P(Sides, TheLastTurnOfTheRoundIsUsedToDraw) {
  const Position position = At("A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/4B8/1BBB/BBB/BB/B B 31 A",
                               {.play_on = PlayOn::kRound});
  const Report report = player.Search(position, {.nodes = 2000});
  EXPECT_EQ(ResultText(position.After(*report.best()).outcome()), "draw");
  EXPECT_EQ(report.lines[0].chances.draw, 1000);
}

INSTANTIATE_TEST_SUITE_P(Both, Sides,
                         testing::Combine(testing::Values(SearchKind::kAlphaBeta,
                                                          SearchKind::kMcts),
                                          testing::Values(4)),
                         SearcherAndTable);

}  // namespace
}  // namespace starhop
