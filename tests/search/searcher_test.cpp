// What the interface promises, whichever searcher is behind it.
#include <numeric>
#include <set>
#include <thread>

#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/vector_target.h"
#include "tests/search/searchers.h"
#include "tests/support/forced_results.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

void ExpectSound(const Position& root, const Report& report) {
  for (const Line& line : report.lines) {
    ASSERT_FALSE(line.moves.empty()) << Describe(root);
    Position position = root;
    for (const Move move : line.moves) {
      ASSERT_TRUE(IsLegal(position, move))
          << MoveText(move) << " in a line from " << Describe(root);
      position.Play(move);
    }
    EXPECT_EQ(std::accumulate(line.chances.win.begin(),
                              line.chances.win.begin() + root.rules().sides(), line.chances.draw),
              1000);
  }
}

class Searching : public EverySearcher {
 protected:
  static Position MidGame() { return RandomGame(rules(), 1, 15 * players()).back(); }
};

TEST_P(Searching, GivesLegalLinesUnderEveryRuleSet) {
  Random random(2);
  player.settings().lines = 2;
  for (const Rules& house : MixedRuleSets()) {
    if (house.players != players()) continue;
    const std::vector<Position> game = RandomGame(house, random.Next(), 1200);
    for (const Position& position : {game[random.Below(game.size() - 1)], game[game.size() - 3]}) {
      const auto check = [&](const Report& report) { ExpectSound(position, report); };
      check(player.Search(position, {.nodes = 600}, {}, check));
    }
  }
}

TEST_P(Searching, RepeatsExactlyAfterANewGameOnEveryVectorTarget) {
  const Position position = MidGame();
  std::set<std::tuple<std::string, int, std::int64_t>> results;
  for (const std::string& target : VectorTargets()) {
    ASSERT_TRUE(UseVectorTarget(target).ok());
    player.NewGame();
    const Report report = player.Search(position, {.depth = 7});
    results.emplace(testing::PrintToString(report.lines[0].moves), report.lines[0].centimoves,
                    report.nodes);
  }
  EXPECT_EQ(results.size(), 1);
}

TEST_P(Searching, KeepsToItsLimits) {
  EXPECT_EQ(player.Search(MidGame(), {.depth = 4}).depth, 4);
  EXPECT_THAT(player.Search(MidGame(), {.nodes = 5000}).nodes,
              testing::AllOf(testing::Ge(5000), testing::Le(5010)));
  for (const Limits& spent :
       {Limits{.depth = 0}, Limits{.nodes = 0}, Limits{.clock = Milliseconds(-5)},
        Limits{.move_time = Milliseconds(0)}}) {
    const Report report = player.Search(MidGame(), spent);
    ExpectSound(MidGame(), report);
    EXPECT_EQ(report.depth, 1);
  }
}

TEST_P(Searching, ChoosesOnlyAmongTheMovesGivenAndRanksDistinctLines) {
  const std::vector<Move> legal = LegalMoves(MidGame());
  const std::vector<Move> only = {legal[0], legal[3], legal[5]};
  player.settings().lines = 10;
  std::vector<Move> firsts;
  for (const Line& line : player.Search(MidGame(), {.nodes = 3000, .only = only}).lines) {
    firsts.push_back(line.moves[0]);
  }
  EXPECT_THAT(firsts, testing::UnorderedElementsAreArray(only));
}

TEST_P(Searching, StopsWhenToldWithSeveralThreadsAndAFullTable) {
  ASSERT_TRUE(player.SetThreads(3).ok());
  ASSERT_TRUE(player.SetHashSize(1).ok());
  Signals signals;
  const Position position = MidGame();
  const Report report = player.Search(position, {}, signals, [&](const Report& progress) {
    ExpectSound(position, progress);
    if (progress.nodes > 40'000) signals.stop = true;
  });
  ExpectSound(position, report);
  EXPECT_GT(report.nodes, 40'000);
  EXPECT_GT(report.hash_per_mille, 0);
}

TEST_P(Searching, IgnoresTheClockWhilePondering) {
  Signals signals;
  signals.pondering = true;
  const Report report =
      player.Search(MidGame(), {.move_time = Milliseconds(0)}, signals,
                    [&](const Report& progress) { signals.pondering = progress.depth < 5; });
  EXPECT_THAT(report.depth, testing::AllOf(testing::Ge(5), testing::Le(8)));
}

TEST_P(Searching, ClaimsOnlyResultsThatAreForced) {
  int claims = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const std::vector<Position> game = RandomGame(rules(), seed, 1200);
    for (const Position& position : std::span(game).last(4).first(3)) {
      const Line line = player.Search(position, {.nodes = 4000}).lines[0];
      if (!line.mate_plies || std::abs(*line.mate_plies) > 3) continue;
      ++claims;
      const Seat winner = std::ranges::max_element(line.chances.win) - line.chances.win.begin();
      if (*line.mate_plies > 0 || players() == 2) {
        EXPECT_EQ(ForcedWinner(position, std::abs(*line.mate_plies)), winner) << Describe(position);
      }
      EXPECT_EQ(winner == position.turn(), *line.mate_plies > 0);
    }
  }
  EXPECT_GE(claims, 3);
}

TEST_P(Searching, IsTheSameWhetherOrNotItReports) {
  const Report silent = player.Search(MidGame(), {.nodes = 5000});
  player.NewGame();
  const Report heard = player.Search(MidGame(), {.nodes = 5000}, {}, [](const Report&) {});
  EXPECT_EQ(heard.lines[0].moves, silent.lines[0].moves);
}

INSTANTIATE_TEST_SUITE_P(Both, Searching, AllSearchersAndTables(), SearcherAndTable);

class AlphaBetaAgain : public Searching {};

// About one search in sixty costs more the second time, so several are summed.
TEST_P(AlphaBetaAgain, NeedsFarFewerNodes) {
  std::int64_t fresh = 0;
  std::int64_t again = 0;
  for (int seed = 1; seed <= 8; ++seed) {
    const Position position = RandomGame(rules(), seed, 15 * players()).back();
    player.NewGame();
    const std::int64_t nodes = player.Search(position, {.depth = 6}).nodes;
    player.Search(position, {.nodes = 10 * nodes});
    fresh += nodes;
    again += player.Search(position, {.depth = 6}).nodes;
  }
  EXPECT_LT(again, fresh * 3 / 4);
}

INSTANTIATE_TEST_SUITE_P(Tables, AlphaBetaAgain, AllTables(SearchKind::kAlphaBeta),
                         SearcherAndTable);

class MctsAgain : public Searching {};

TEST_P(MctsAgain, RecallsItsLine) {
  const Report fresh = player.Search(MidGame(), {.depth = 7});
  const Report deep = player.Search(MidGame(), {.nodes = 50 * fresh.nodes});
  // With next to no playouts, only the graph can know how the line goes on.
  Position next = MidGame();
  // What a network with roles has found holds only for the seat that searched.
  const int plies = player.NetworkAt(next)->shape.has_roles ? next.players() : 1;
  for (int ply = 0; ply < plies; ++ply) next.Play(deep.lines[0].moves.at(ply));
  const std::vector<Move> recalled = player.Search(next, {.nodes = 1}).lines[0].moves;
  EXPECT_EQ(recalled[0], deep.lines[0].moves.at(plies));
  player.NewGame();
  EXPECT_GT(recalled.size(), player.Search(next, {.nodes = 1}).lines[0].moves.size());
}

INSTANTIATE_TEST_SUITE_P(Tables, MctsAgain, AllTables(SearchKind::kMcts), SearcherAndTable);

TEST(Player, ProvesAWinInThreePliesWithEitherSearcher) {
  const Position position = At("A/AA/AAA/A1AA/13/5A6/11/10/9/10/11/12/4BBB6/B3/BBB/BB/B A 40");
  for (const SearchKind kind : {SearchKind::kAlphaBeta, SearchKind::kMcts}) {
    Player player;
    player.settings().search = kind;
    EXPECT_EQ(player.Search(position, {.mate_plies = 3}).lines[0].mate_plies, 3);
  }
}

TEST(Player, PassesWhenStuckAndHasNoMoveInAFinishedGame) {
  Player player;
  const Position stuck =
      At("1/2/3/4/13/12/11/10/CBCBCBCBC/10/11/3CBCBCB3/4BCBCB4/AAAA/AAA/AA/A A 12");
  const Position over = At("1/BB/BAB/AAAA/4AAAAA4/12/11/10/9/10/11/12/13/4/BBB/BB/B A 201");
  for (const SearchKind kind : {SearchKind::kAlphaBeta, SearchKind::kMcts, SearchKind::kGreedy}) {
    player.settings().search = kind;
    EXPECT_EQ(player.Search(stuck, {.depth = 4}).best(), Move::Pass());
    const Report report = player.Search(over, {});
    EXPECT_EQ(report.best(), std::nullopt);
    EXPECT_EQ(report.lines[0].chances.win[0], 1000);
  }
}

TEST(Player, RefusesMoreHashThanThereIsAndStillSearches) {
  Player player;
  EXPECT_THAT(std::string(player.SetHashSize(Player::kMaxHashMib).message()),
              testing::HasSubstr("Hash cannot be"));
  ExpectSound(Position(), player.Search(Position(), {.depth = 3}));
}

TEST(Greedy, TakesTheGreatestFallInDistanceAndRepeatsWithASeed) {
  Player player;
  player.settings().search = SearchKind::kGreedy;
  const auto game_with = [&](std::uint64_t seed) {
    player.settings().seed = seed;
    player.NewGame();
    Position position;
    while (position.ply() < 60) {
      const Move chosen = *player.Search(position, {}).best();
      for (const Move move : LegalMoves(position)) {
        EXPECT_GE(DistanceGained(position, chosen), DistanceGained(position, move));
      }
      position.Play(chosen);
    }
    return position;
  };
  EXPECT_EQ(game_with(7), game_with(7));
  EXPECT_NE(game_with(7), game_with(8));
}

}  // namespace
}  // namespace starhop
