// The ways in which other Chinese Checkers programs go wrong.
#include <algorithm>
#include <functional>

#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "tests/search/searchers.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

using Rival = std::function<Move(const Position&)>;

// Holes named as seat A would name them, turned to `seat`.
std::vector<Hole> HolesFor(const Position& table, Seat seat, absl::string_view names) {
  std::vector<Hole> holes;
  for (const absl::string_view name : SplitWords(names)) {
    holes.push_back(HoleAt(Turned(PlaceOf(ParseHole(name).value()), table.map(seat).home_point)));
  }
  return holes;
}

// Seat A on `own`, and seat B on `planted` too. The rivals' other marbles stand as near their homes
// as they can, outside A's target and the three rows before it.
Position Scene(const Rules& rules, absl::string_view own, absl::string_view planted = "",
               int round = 50) {
  const Position table(rules);
  std::vector<std::vector<Hole>> armies(rules.players);
  armies[0] = HolesFor(table, 0, own);
  armies[1] = HolesFor(table, 0, planted);
  HoleSet taken = Triangle(3, 7);
  for (const std::vector<Hole>& army : armies) {
    for (const Hole hole : army) taken.Add(hole);
  }
  for (Seat seat = 1; seat < rules.players; ++seat) {
    auto holes = kHoles;
    std::ranges::stable_sort(holes, std::greater(),
                             [&](Hole hole) { return table.map(seat).distance[hole]; });
    for (const Hole hole : holes) {
      if (taken.Has(hole) || std::ssize(armies[seat]) == rules.marbles) continue;
      armies[seat].push_back(hole);
      taken.Add(hole);
    }
  }
  return Position::FromArmies(rules, armies, 0, round).value();
}

Move Cheapest(const Position& position, const std::function<int(Move)>& cost) {
  return std::ranges::min(LegalMoves(position), {}, cost);
}

// Never goes anywhere, but keeps out of A's target.
Move Dawdle(const Position& position) {
  return Cheapest(position, [&](Move move) {
    const HoleSet& target = position.map(0).target;
    const bool meddles = target.Has(move.to()) || target.Has(move.from());
    return DistanceGained(position, move) + (meddles ? 100 : 0);
  });
}

Move Camp(const Position& position) {
  return Cheapest(position, [&](Move move) { return DistanceGained(position, move); });
}

Move Race(const Position& position) {
  return Cheapest(position, [&](Move move) { return -DistanceGained(position, move); });
}

class Play : public EverySearcher {
 protected:
  // Seat A plays until the game ends or it has made `most_moves`.
  Position PlayOn(Position position, const Rival& rival, int most_moves, int nodes = 3000) {
    while (!position.IsOver() && (position.turn() != 0 || most_moves-- > 0)) {
      position.Play(position.turn() == 0 ? *player.Search(position, {.nodes = nodes}).best()
                                         : rival(position));
    }
    return position;
  }

  static testing::AssertionResult Wins(const Position& end) {
    if (ResultText(end.outcome()) == "p1win") return testing::AssertionSuccess();
    return testing::AssertionFailure() << "A has not won at " << Describe(end);
  }
};

TEST_P(Play, LeavesNoMarbleAtHome) {
  const Position later = PlayOn(Position(rules()), Race, 32);
  for (const Hole hole : later.marbles(0)) {
    EXPECT_FALSE(later.map(0).home.Has(hole)) << Describe(later);
  }
}

TEST_P(Play, FetchesAMarbleLeftAtHome) {
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "q1 p1 p2 o1 o2 o3 n1 n2 n3 a1"), Dawdle, 18)));
}

TEST_P(Play, FinishesWithoutShuffling) {
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "q1 p1 p2 o1 o2 o3 n2 n3 n4 m9"), Dawdle, 3)));
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "p1 p2 o1 o2 o3 n1 n2 n3 n4 m7"), Dawdle, 3)));
  // Among six, MCTS needs more playouts to find this finish.
  const int nodes = GetParam() == std::tuple(SearchKind::kMcts, 6) ? 12000 : 3000;
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "q1 o1 o2 o3 n1 n2 n4 m5 m9 l6"), Dawdle, 7, nodes)));
}

TEST_P(Play, BringsAMarbleOutOfASidePoint) {
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "q1 p1 p2 o1 o2 o3 n1 n2 n3 m2"), Dawdle, 8)));
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "q1 p1 p2 o1 o2 o3 n1 n2 n3 e11"), Dawdle, 15)));
}

TEST_P(Play, FinishesAroundARivalsMarbleInTheTarget) {
  // The straggler on a1 has far more to gain, by any measure but the rules.
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "p1 p2 o1 o2 o3 n1 n3 n4 m6 a1", "q1"), Dawdle, 1, 1)));
  EXPECT_TRUE(Wins(PlayOn(Scene(rules(), "p1 p2 o1 o2 o3 n1 n3 n4 l6 a1", "q1"), Dawdle, 2)));
}

TEST_P(Play, WinsWhenEveryRivalStaysAtHome) {
  EXPECT_TRUE(Wins(PlayOn(Position(rules()), Camp, 200, 500)));
}

TEST_P(Play, WinsWhenTheTipIsSealed) {
  const Position start = Scene(rules(), "a1 b1 b2 c1 c2 c3 d1 d2 d3 d4", "p1 p2 o1 o3", 120);
  const Position end = PlayOn(start, Dawdle, 200, 500);
  EXPECT_EQ(end.outcome(), (Outcome{0, Outcome::Cause::kRoundLimit})) << Describe(end);
}

TEST_P(Play, PlaysForDistanceAtTheRoundLimit) {
  // Positions in the last turn of a game, where only the greatest falls in distance win.
  int tried = 0;
  for (int seed = 0; tried < 5; ++seed) {
    Rules brief = rules();
    brief.round_limit = 8 + seed % 20;
    const std::vector<Position> game = RandomGame(brief, seed, 1000);
    const Position& last = game[game.size() - 2];
    if (last.PliesLeft() > 1) continue;
    const auto wins = [&](Move move) { return last.After(move).outcome()->winner == last.turn(); };
    if (std::ranges::count_if(LegalMoves(last), wins) != 1) continue;
    ++tried;
    const Report report = player.Search(last, {.nodes = 500});
    EXPECT_TRUE(wins(*report.best())) << Describe(last);
    EXPECT_EQ(report.lines[0].mate_plies, 1);
  }
}

TEST_P(Play, OutrunsGreedyRivalsInShortGames) {
  int lead_in_steps = 0;
  for (int rounds = 12; rounds <= 18; rounds += 2) {
    Rules brief = rules();
    brief.round_limit = rounds;
    const Position end = PlayOn(Position(brief), Race, rounds);
    for (Seat seat = 1; seat < players(); ++seat)
      lead_in_steps += end.Distance(seat) - end.Distance(0);
  }
  EXPECT_GT(lead_in_steps, 0);
}

TEST(OneSidedGame, IsFinishedWithoutWaitingForARivalsLadder) {
  Position position =
      At("A/AA/AAA/1A1A/CCCD5DDDD/CCDD3A1EDD/CCCAD4EE/CC7E/8E/B7FE/BB7FF/BBB5FFEE/BBB1B4FFEE/3F/2F/"
         "2/F "
         "A 60");
  Player player;
  for (int move = 0; move < 8 && !position.IsOver(); ++move) {
    position.SetTurn(0);  // The rivals never stir
    position.Play(*player.Search(position, {.nodes = 3000}).best());
  }
  EXPECT_EQ(ResultText(position.outcome()), "p1win");
}

INSTANTIATE_TEST_SUITE_P(Both, Play, AllSearchersAndTables(), SearcherAndTable);

}  // namespace
}  // namespace starhop
