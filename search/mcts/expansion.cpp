#include "search/mcts/expansion.h"

#include <algorithm>
#include <array>

#include "search/mcts/turn_parameters.h"

namespace starhop {
namespace {

constexpr int kReviewsPerWidening = 3;
constexpr int kMostWidenings = 3;

bool HasEdge(Graph::Node& node, Move move) {
  return std::ranges::any_of(node.edges(), [move](const Edge& edge) { return edge.move == move; });
}

// Adds `edge`, if need be in place of a worse one that no playout is using.
void Admit(Graph::Node& node, const Edge& edge) {
  if (node.edge_count < Graph::kEdgesPerNode) {
    node.slots[node.edge_count++] = edge;
    return;
  }
  Edge& worst = *std::ranges::min_element(node.slots, {}, &Edge::value);
  if (worst.value < edge.value && worst.visits_under_way == 0) worst = edge;
}

BySeat<int> MeanByPriors(std::span<const Edge> edges, std::span<const BySeat<int>> standings) {
  BySeat<int> mean{};
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    std::int64_t sum = 0;
    for (std::size_t i = 0; i < edges.size(); ++i)
      sum += std::int64_t{edges[i].prior} * (standings[i][seat] - standings[0][seat]);
    mean[seat] = standings[0][seat] + static_cast<int>(sum / kFixedOne);
  }
  return mean;
}

}  // namespace

BySeat<int> Expansion::Open(Graph::Node& node) {
  const Position& position = evaluator_.position();
  const int width = ForTurn(evaluator_, parameters_).first_width;
  const int count =
      evaluator_.ListRanked(position.MayEndNow() ? Heading::kAny : Heading::kOnward, ranked_);
  std::array<BySeat<int>, Graph::kEdgesPerNode> standings;
  ForBestRanked(ranked_, count, width, parameters_.rank_margin, [&](Move move) {
    node.slots[node.edge_count] = Evaluate(move, &standings[node.edge_count]);
    ++node.edge_count;
  });
  if (node.slots[0].proof.winner() == position.side()) node.proof = node.slots[0].proof;
  UpdatePriors(node);
  if (evaluator_.IsForecast()) return MeanByPriors(node.edges(), standings);
  return standings[std::ranges::max_element(node.edges(), {}, &Edge::value) - node.edges().begin()];
}

void Expansion::Revise(Graph::Node& node) {
  const int widenings = 1 + node.reviews / kReviewsPerWidening;
  // A node that has begun to replace losers must not drop an edge for any other reason.
  if (node.reviews % kReviewsPerWidening == 0 && widenings <= kMostWidenings && node.refuted == 0) {
    Widen(node, widenings == 1 ? parameters_.second_width : kMaxMoves,
          parameters_.rank_margin + widenings * parameters_.rank_margin_growth);
  }
  ++node.reviews;
  UpdatePriors(node);
}

// Evaluates the first `width` moves, as far as `margin` below the first in rank.
void Expansion::Widen(Graph::Node& node, int width, int margin) {
  const int count = evaluator_.ListRanked(Heading::kAny, ranked_);
  ForBestRanked(ranked_, count, width, margin, [&](Move move) {
    if (!HasEdge(node, move)) Admit(node, Evaluate(move));
  });
}

bool Expansion::ReplaceLosers(Graph::Node& node) {
  const int count = evaluator_.ListRanked(Heading::kAny, ranked_);
  RankedMove latest = kAboveAllMoves;
  for (int i = 0; i < node.refuted; ++i) latest = BestBelow(ranked_, count, latest);
  Graph::Node losers = node;
  int added = 0;
  for (; node.refuted < count && 1 + added < Graph::kEdgesPerNode; ++node.refuted) {
    latest = BestBelow(ranked_, count, latest);
    if (!HasEdge(losers, MoveOf(latest))) node.slots[++added] = Evaluate(MoveOf(latest));
  }
  if (added == 0) return false;
  node.slots[0] = BestOf(losers.edges(), evaluator_.position().side());
  node.edge_count = static_cast<std::uint8_t>(1 + added);
  UpdatePriors(node);
  return true;
}

// A rival is no copy of this engine, so what players tend to do counts beside what is best for it.
void Expansion::UpdatePriors(Graph::Node& node) {
  const std::span<Edge> edges = node.edges();
  if (!evaluator_.IsForecast()) return SetPriors(edges, parameters_.prior_scale);
  std::array<Move, Graph::kEdgesPerNode> moves;
  std::ranges::transform(edges, moves.begin(), &Edge::move);
  evaluator_.Rank(std::span(moves).first(edges.size()), ranked_);
  std::array<int, Graph::kEdgesPerNode> bonuses;
  for (std::size_t i = 0; i < edges.size(); ++i)
    bonuses[i] = RankOf(ranked_[i]) * parameters_.forecast_weight / 100;
  SetPriors(edges, parameters_.forecast_scale, bonuses);
}

Edge Expansion::Evaluate(Move move, BySeat<int>* standings_after) {
  const Position& position = evaluator_.position();
  const Seat mover = position.turn();
  evaluator_.Play(move);
  const BySeat<int> standings = evaluator_.Standings();
  const int lead = evaluator_.LeadOf(mover, standings);
  if (standings_after != nullptr) *standings_after = standings;
  Edge edge{.move = move, .visits = 1, .value = static_cast<float>(lead)};
  if (evaluator_.IsTerminal()) {
    if (const std::optional<Seat> winner = evaluator_.Winner()) {
      edge.proof = Proof::For(*winner, 1);
    }
  }
  evaluator_.Undo(move);
  return edge;
}

}  // namespace starhop
