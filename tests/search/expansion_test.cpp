#include "search/mcts/expansion.h"

#include <algorithm>
#include <vector>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "engine/movegen.h"
#include "search/eval/network_library.h"
#include "search/searchers.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

class Expanding : public testing::TestWithParam<int> {
 protected:
  Position position = RandomGame({.players = GetParam()}, 1, 1200).at(12 * GetParam());
  Parameters parameters = ParameterSets().For(GetParam());
  Evaluation evaluation{position, parameters,
                        NetworkLibrary().Strongest(position.rules(), EvalKind::kAuto)};
  Evaluator evaluator{evaluation, position};
  Expansion expansion{evaluator, parameters};
  Graph::Node node{};
};

TEST_P(Expanding, EndsWithTheBestMovesByValueWhateverTheirRank) {
  parameters.rank_margin_growth = kMaxLead;
  const int lead = evaluator.LeadOf(position.turn(), expansion.Open(node));
  EXPECT_LE(node.edge_count, parameters.first_width);
  EXPECT_EQ(std::ranges::max(node.edges(), {}, &Edge::value).value, lead);

  for (node.visits = 1; node.visits < 1000; ++node.visits) expansion.Review(node);
  std::vector<float> best, kept;
  for (const Move move : LegalMoves(position)) {
    best.push_back(
        Evaluator(evaluation, position.After(move), position.turn()).Leads()[position.turn()]);
  }
  std::ranges::sort(best, std::greater());
  best.resize(Graph::kEdgesPerNode);
  for (const Edge& edge : node.edges()) kept.push_back(edge.value);
  EXPECT_THAT(kept, testing::UnorderedElementsAreArray(best));
}

TEST_P(Expanding, TriesEveryMoveBeforeItGivesUp) {
  expansion.Open(node);
  for (node.visits = 1; node.visits < 100; ++node.visits) expansion.Review(node);
  std::vector<Move> untried = LegalMoves(position);
  do {
    for (Edge& edge : node.edges()) {
      edge.proof = Proof::For(position.SeatAfter(position.turn()), 2);
      std::erase(untried, edge.move);
    }
  } while (expansion.ReplaceLosers(node));
  EXPECT_THAT(untried, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Tables, Expanding, testing::ValuesIn(kPlayerCounts));

class Forecasting : public Expanding {
 protected:
  void SetUp() override {
    evaluator.Play(LegalMoves(position)[0]);
    ASSERT_TRUE(evaluator.IsForecast());
    parameters.forecast_width = Graph::kEdgesPerNode;
    parameters.rank_margin = kMaxLead;
  }
};

TEST_P(Forecasting, ARivalsLikeliestMoveIsByBothRankAndValue) {
  parameters.forecast_weight = 0;
  expansion.Open(node);
  EXPECT_EQ(std::ranges::max(node.edges(), {}, &Edge::prior).value,
            std::ranges::max(node.edges(), {}, &Edge::value).value);

  // The edges are in the order of their ranks.
  parameters.forecast_weight = 30;
  node.visits = parameters.widen_visits;
  for (Edge& edge : node.edges()) edge.value = 0;
  node.refuted = 1;  // Keeps the edges as they are
  expansion.Review(node);
  EXPECT_TRUE(std::ranges::is_sorted(node.edges(), std::greater(), &Edge::prior));
  EXPECT_GT(node.edges().front().prior, node.edges().back().prior);
}

TEST_P(Forecasting, ARivalsTurnIsWorthTheMeanOfItsMoves) {
  const BySeat<int> found = expansion.Open(node);
  BySeat<double> mean{};
  for (const Edge& edge : node.edges()) {
    const BySeat<int> standings =
        Evaluator(evaluation, evaluator.position().After(edge.move), position.turn()).Standings();
    for (Seat seat = 1; seat < GetParam(); ++seat)
      mean[seat] += 1.0 * (standings[seat] - standings[0]) * edge.prior / kFixedOne;
  }
  for (Seat seat = 1; seat < GetParam(); ++seat) EXPECT_NEAR(found[seat] - found[0], mean[seat], 2);
}

INSTANTIATE_TEST_SUITE_P(Tables, Forecasting, testing::Values(3, 4, 6));

TEST(AutomaticSearch, IsMctsForTwoPlayersOnlyInQuickPlay) {
  const Milliseconds brief(8);
  EXPECT_EQ(SearchKindFor({}, 3, {.depth = 3}, 16), SearchKind::kMcts);
  EXPECT_EQ(SearchKindFor({}, 2, {.clock = 20 * brief}, 16), SearchKind::kMcts);
  EXPECT_EQ(SearchKindFor({}, 2, {.move_time = brief}, 16), SearchKind::kMcts);
  EXPECT_EQ(SearchKindFor({}, 2, {.move_time = brief}, 1024), SearchKind::kAlphaBeta);
  EXPECT_EQ(SearchKindFor({.lines = 2}, 2, {.clock = brief}, 16), SearchKind::kAlphaBeta);
  for (const Limits& other :
       {Limits{}, Limits{.move_time = 2 * brief}, Limits{.clock = 40 * brief},
        Limits{.clock = 20 * brief, .increment = brief}, Limits{.clock = brief, .depth = 9},
        Limits{.nodes = 9}, Limits{.clock = brief, .mate_plies = 9}}) {
    EXPECT_EQ(SearchKindFor({}, 2, other, 16), SearchKind::kAlphaBeta);
  }
}

}  // namespace
}  // namespace starhop
