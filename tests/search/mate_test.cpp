// Every reported mate is checked by exhaustive search.
#include <cstdlib>

#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "engine/notation.h"
#include "search/player.h"
#include "tests/search/searchers.h"
#include "tests/support/forced_results.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// How far the exhaustive search follows a claim, by the number of players.
int CheckedPlies(int players) { return players == 2 ? 5 : 4; }

// Returns how many claims it checked against every move.
int ExpectTrueMates(const Position& root, const Report& report) {
  int checked = 0;
  for (const Line& line : report.lines) {
    if (!line.mate_plies) continue;
    const int plies = std::abs(*line.mate_plies);
    const bool wins = *line.mate_plies > 0;
    SCOPED_TRACE(Describe(root) + " " + testing::PrintToString(line.moves));
    EXPECT_FALSE(root.rules().has_later_places());
    Position end = root;
    for (const Move move : line.moves) end.Play(move);
    const std::optional<Seat> winner = end.outcome().value_or(Outcome()).winner;
    EXPECT_EQ(line.moves.size(), plies);
    EXPECT_TRUE(winner && (winner == root.side()) == wins);
    if (plies > CheckedPlies(root.players())) continue;
    ++checked;
    // The first line speaks for the position, and the others for their moves.
    const bool is_every_move = !wins && &line == report.lines.data();
    for (const Move move : is_every_move ? LegalMoves(root) : std::vector{line.moves[0]}) {
      const std::optional<Seat> forced = ForcedWinner(root.After(move), plies - 1);
      EXPECT_TRUE(forced && (forced == root.side()) == wins) << MoveText(move);
    }
  }
  return checked;
}

class Mates : public EverySearcher {};

TEST_P(Mates, HoldUnderEveryRuleSetAndReachTheEnd) {
  Random random(14);
  int checked = 0;
  for (Rules house : MixedRuleSets()) {
    if (house.players != players()) continue;
    if (random.Below(6) == 0) house.round_limit = 30;
    const std::vector<Position> game = RandomGame(house, random.Next(), 1200);
    for (int before_end = 1; before_end <= 5; ++before_end) {
      const Position& position = game[game.size() - 1 - before_end];
      player.settings().lines = 1 + random.Below(3) / 2 * 2;
      player.settings().strength.level = random.Below(4) == 0 ? random.Below(20) : 20;
      player.settings().seed = 1;
      const Limits limits{.nodes = 30 << random.Below(10)};
      checked += ExpectTrueMates(position, player.Search(position, limits));
    }
  }
  EXPECT_GE(checked, 10);
}

INSTANTIATE_TEST_SUITE_P(Both, Mates, AllSearchersAndTables(), SearcherAndTable);

// A has passed every rival, and only a move backwards holds B up.
Position LostRace() {
  return At("A/AA/AAA/1A1A/13/12/11/10/6A2/6A3/11/6B5/13/B1BB/BBB/BB/B A 41",
            {.win_rule = WinRule::kOwn});
}

TEST(Mate, ALostRacerFindsTheBackwardDefence) {
  const Position position = LostRace();
  for (const SearchKind kind : {SearchKind::kAlphaBeta, SearchKind::kMcts}) {
    Player player;
    player.settings().search = kind;
    const Report report = player.Search(position, {.nodes = 300'000});
    EXPECT_EQ(ForcedWinner(position.After(*report.best()), 3), std::nullopt);
    EXPECT_NE(report.lines[0].mate_plies, -4);
  }
}

TEST(Mate, IsNotClaimedByASearchCutShortOrALevelThatOverlooksTheDefence) {
  const Position position = LostRace();
  Player player;
  ASSERT_TRUE(player.SetHashSize(1).ok());
  for (int nodes = 50; nodes < 30'000; nodes += nodes / 8) {
    player.NewGame();
    EXPECT_NE(player.Search(position, {.nodes = nodes}).lines[0].mate_plies, -4) << nodes;
  }
  for (int level = 0; level < 17; ++level) {
    player.settings().strength.level = level;
    EXPECT_NE(player.Search(position, {}).lines[0].mate_plies, -4) << level;
  }
}

}  // namespace
}  // namespace starhop
