#include "tuning/learn/small_search.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace starhop {
namespace {

constexpr int kFirstWidth = 4;
constexpr int kSecondWidth = 12;
constexpr int kFirstRankMargin = 200;
constexpr int kWidenVisits = 7;
constexpr int kExploration = 150;
constexpr int kDeepest = GameFollower::kMostPlies - 2;
constexpr int kResultBonus = 1000;

}  // namespace

SmallSearch::SmallSearch(const Evaluation& evaluation, int players, int playouts, Random& random)
    : follower_(evaluation),
      playouts_(playouts),
      random_(random),
      prior_(players == 2 ? 30 : 45),
      likelihood_(players == 2 ? 11 : 18) {}

SearchedTurn SmallSearch::At(const Position& position) {
  if (follower_.BeginTurn(position) || root_ == kNoNode) {
    nodes_.assign(1, {});
    root_ = 0;
  }
  Widen(nodes_[root_], Heading::kAny, kMostEdges, 3 * kFirstRankMargin);
  for (int playout = 0; playout < playouts_; ++playout) Visit(root_, 0);

  Node& root = nodes_[root_];
  const Weights weights = WeightsOf(root);
  int draw = random_.Below(std::accumulate(weights.begin(), weights.end(), 0));
  int chosen = 0;
  while ((draw -= weights[chosen]) >= 0) ++chosen;
  const Edge& edge = root.slots[chosen];
  if (edge.ends_game) return {edge.move, edge.move, std::nullopt};
  return {edge.move, edge.move, AgainstSeatA(Average(root), position.players())};
}

void SmallSearch::Play(Move move) {
  follower_.Play(move);
  if (root_ == kNoNode) return;
  const std::span<Edge> edges = nodes_[root_].edges();
  const auto edge = std::ranges::find(edges, move, &Edge::move);
  root_ = edge == edges.end() ? kNoNode : edge->child;
}

int SmallSearch::NewNode() {
  const bool may_end = follower_.evaluator().position().MayEndNow();
  Widen(nodes_.emplace_back(), may_end ? Heading::kAny : Heading::kOnward, kFirstWidth,
        kFirstRankMargin);
  return static_cast<int>(nodes_.size()) - 1;
}

// Gives edges to the moves that the policy ranks first, until there are `width`.
void SmallSearch::Widen(Node& node, Heading heading, int width, int rank_margin) {
  RankedBuffer ranked;
  const int count = follower_.evaluator().ListRanked(heading, ranked);
  ForBestRanked(ranked, count, width, rank_margin, [&](Move move) {
    if (node.edge_count < width && std::ranges::count(node.edges(), move, &Edge::move) == 0)
      node.slots[node.edge_count++] = Evaluate(move);
  });
}

SmallSearch::Edge SmallSearch::Evaluate(Move move) {
  Evaluator& evaluator = follower_.evaluator();
  const Position& position = evaluator.position();
  const Seat mover = position.turn();
  Edge edge{.visits = 1, .child = kNoNode, .move = move};
  evaluator.Play(move);
  edge.ends_game = position.IsOver();
  const bool has_finished = position.SideHasFinished(mover);
  if (!edge.ends_game) edge.standings = evaluator.Standings();
  evaluator.Undo(move);
  // A network has learned nothing of finished games, so the position before stands in.
  if (edge.ends_game) edge.standings = evaluator.Standings();
  edge.lead = evaluator.LeadOf(mover, edge.standings);
  if (edge.ends_game) edge.lead += has_finished ? kResultBonus : -kResultBonus;
  return edge;
}

// Nodes go by their index, since a new one can move the rest.
void SmallSearch::Visit(int node, int depth) {
  if (++nodes_[node].visits == kWidenVisits && depth > 0)
    return Widen(nodes_[node], Heading::kAny, kSecondWidth, 2 * kFirstRankMargin);
  const int slot = Select(nodes_[node]);
  Edge edge = nodes_[node].slots[slot];
  ++edge.visits;
  if (!edge.ends_game && depth < kDeepest) {
    Evaluator& evaluator = follower_.evaluator();
    const Seat mover = evaluator.position().turn();
    evaluator.Play(edge.move);
    if (edge.child == kNoNode) {
      edge.child = NewNode();
    } else {
      Visit(edge.child, depth + 1);
    }
    evaluator.Undo(edge.move);
    edge.standings = Average(nodes_[edge.child]);
    edge.lead = evaluator.LeadOf(mover, edge.standings);
  }
  nodes_[node].slots[slot] = edge;
}

int SmallSearch::Select(Node& node) const {
  const int best = std::ranges::max(node.edges(), {}, &Edge::lead).lead;
  int total = 0;
  for (const Edge& edge : node.edges()) total += prior_(best - edge.lead);
  const float curiosity =
      kExploration * std::sqrt(static_cast<float>(node.visits)) / static_cast<float>(total);
  const auto worth = [&](const Edge& edge) {
    return static_cast<float>(edge.lead) + curiosity *
                                               static_cast<float>(prior_(best - edge.lead)) /
                                               static_cast<float>(1 + edge.visits);
  };
  int chosen = 0;
  float most = worth(node.slots[0]);
  for (int i = 1; i < node.edge_count; ++i) {
    const float value = worth(node.slots[i]);
    chosen = value > most ? i : chosen;
    most = std::max(most, value);
  }
  return chosen;
}

// The values of moves with more visits are surer, so those count more.
SmallSearch::Weights SmallSearch::WeightsOf(Node& node) const {
  const int best = std::ranges::max(node.edges(), {}, &Edge::lead).lead;
  Weights weights{};
  for (int i = 0; i < node.edge_count; ++i)
    weights[i] = node.slots[i].visits * (likelihood_(best - node.slots[i].lead) >> 6);
  return weights;
}

BySeat<int> SmallSearch::Average(Node& node) const {
  const Weights weights = WeightsOf(node);
  BySeat<float> sums{};
  float total = 0;
  for (int i = 0; i < node.edge_count; ++i) {
    const auto weight = static_cast<float>(weights[i]);
    total += weight;
    const BySeat<int>& standings = node.slots[i].standings;
    // Only their differences mean anything.
    for (Seat seat = 1; seat < kMaxSeats; ++seat)
      sums[seat] += weight * static_cast<float>(standings[seat] - standings[0]);
  }
  BySeat<int> average;
  for (Seat seat = 0; seat < kMaxSeats; ++seat)
    average[seat] = static_cast<int>(sums[seat] / total);
  return average;
}

}  // namespace starhop
