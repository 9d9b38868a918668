#include "search/race/race.h"

#include <set>

#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "search/parameters.h"
#include "search/player.h"
#include "search/race/finish.h"
#include "search/race/solve.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// Plain breadth-first search for a finish in `moves`, skipping only what cannot be in time.
bool CanFinishIn(const Position& start, int moves) {
  const Seat seat = start.turn();
  const HoleSet& target = start.map(seat).target;
  Position board = start;
  const auto sorted = [](std::vector<Hole> army) {
    std::ranges::sort(army);
    return army;
  };
  std::set<std::vector<Hole>> level = {
      sorted({start.marbles(seat).begin(), start.marbles(seat).end()})};
  while (moves-- > 0) {
    std::set<std::vector<Hole>> next;
    for (const std::vector<Hole>& army : level) {
      board.SetArmy(seat, army);
      const auto outside =
          std::ranges::count_if(army, [&](Hole hole) { return !target.Has(hole); });
      for (const Move move : LegalMoves(board)) {
        const auto left = outside - (!target.Has(move.from()) && target.Has(move.to()) ? 1 : 0);
        if (left == 0) return true;
        if (left > moves) continue;
        std::vector<Hole> after = army;
        *std::ranges::find(after, move.from()) = move.to();
        next.insert(sorted(after));
      }
    }
    level = std::move(next);
  }
  return false;
}

// The winner's position before each of its last six moves, in a game between quick searches.
std::vector<Position> LastTurnsOfTheWinner(Player& player, int seed) {
  std::vector<Position> game = RandomGame({}, seed, 10);
  while (!game.back().IsOver()) {
    const int nodes = HasClearRun(game.back()) ? 100'000 : 300;
    game.push_back(game.back().After(*player.Search(game.back(), {.nodes = nodes}).best()));
  }
  std::vector<Position> turns;
  for (int moves = 1; moves <= 6; ++moves) turns.push_back(game[game.size() - 2 * moves]);
  return turns;
}

Solution Solved(const Position& position, std::int64_t nodes) {
  return Solve(position, Player().parameters().For(position.players()), {.nodes = nodes}, {},
               nullptr);
}

TEST(Solve, ProvesOnlyWhatBreadthFirstSearchBearsOut) {
  Player player;
  int proofs = 0;
  for (const Position& position : LastTurnsOfTheWinner(player, 2)) {
    const Solution solution = Solved(position, 300'000);
    EXPECT_TRUE(IsFinish(position, solution.moves));
    if (!solution.proven || solution.moves.size() > 5) continue;
    ++proofs;
    EXPECT_FALSE(CanFinishIn(position, static_cast<int>(solution.moves.size()) - 1));
  }
  EXPECT_GE(proofs, 4);
}

TEST(Solve, HasALegalUnprovenWayFromEverySeatWhateverTheLimit) {
  Position position({.players = 3});
  for (Seat seat = 0; seat < 3; ++seat) {
    position.SetTurn(seat);
    const Solution solution = Solved(position, 0);
    EXPECT_TRUE(IsFinish(position, solution.moves));
    EXPECT_FALSE(solution.proven);
  }
}

TEST(Solve, KnowsWhenOtherMarblesHoldTheTarget) {
  constexpr char kOneRivalLeft[] = "B/AA/AAA/A1AA/5A7/12/11/10/4A4/10/11/12/6B6/BB2/BBB/BB/B A 40";
  EXPECT_EQ(Solved(At(kOneRivalLeft), 1000).moves.size(), 1);
  for (const Position& position : {Position(), At(kOneRivalLeft, {.win_rule = WinRule::kOwn})}) {
    const Solution none = Solved(position, 1000);
    EXPECT_TRUE(none.moves.empty());
    EXPECT_TRUE(none.proven);
  }
}

TEST(Race, TheLastSixMovesAreAsFewAsBreadthFirstSearchFinds) {
  Player player;
  int whole_finishes = 0;
  for (int seed = 0; whole_finishes < 3; ++seed) {
    const std::vector<Position> turns = LastTurnsOfTheWinner(player, seed);
    if (!std::ranges::all_of(turns, HasClearRun)) continue;
    ++whole_finishes;
    EXPECT_TRUE(CanFinishIn(turns[2], 3));
    EXPECT_FALSE(CanFinishIn(turns[5], 5)) << Describe(turns[5]);
  }
}

TEST(Race, AFinishIsLegalAndAWideBeamProvesItShortest) {
  const Position position = At("A/AA/1AA/A1A1/5AA6/5A6/11/10/9/10/11/12/4BBB6/B3/BBB/BB/B A 40");
  const Parameters parameters = ParameterSets().For(2);
  const Finish finish = FindFinish(position, parameters, 256, 40);
  ASSERT_TRUE(IsFinish(position, finish.moves));
  const int length = static_cast<int>(finish.moves.size());
  const Finish shorter = FindFinish(position, parameters, 1 << 16, length);
  EXPECT_TRUE(shorter.moves.empty());
  EXPECT_TRUE(shorter.exhaustive);
  EXPECT_FALSE(CanFinishIn(position, length - 1));
}

TEST(Race, ALostEngineKeepsHeadingHome) {
  // B wins next turn, whatever A does.
  const Position lost = At("1/2/3/4/5AAA5/4AAA5/4AA5/10/4AA3/10/11/12/5B7/B1BB/BBB/BB/B A 40");
  for (const SearchKind kind : {SearchKind::kAlphaBeta, SearchKind::kMcts}) {
    for (const int nodes : {3000, 100'000}) {
      Player player;
      player.settings().search = kind;
      const Report report = player.Search(lost, {.nodes = nodes});
      EXPECT_EQ(report.lines[0].mate_plies, -2);
      EXPECT_GT(DistanceGained(lost, *report.best()), 0);
    }
  }
}

}  // namespace
}  // namespace starhop
