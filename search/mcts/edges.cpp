#include "search/mcts/edges.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

#include "search/fixed_math.h"

namespace starhop {

void Edge::Record(int sum_of_leads, int playouts, Proof found, const Parameters& parameters) {
  if (found.exists()) proof = found;
  visits += std::min<std::uint32_t>(playouts, std::numeric_limits<std::uint32_t>::max() - visits);
  // Later playouts look deeper, so the mean slowly forgets the early ones.
  const auto span = std::min<std::uint32_t>(visits, std::max(playouts, parameters.recency_visits));
  value += (static_cast<float>(sum_of_leads) - value * static_cast<float>(playouts)) /
           static_cast<float>(span);
}

void SetPriors(std::span<Edge> edges, int scale, std::span<const int> bonuses) {
  const auto worth = [&](const Edge& edge) {
    return bonuses.empty() ? edge.value
                           : edge.value + static_cast<float>(bonuses[&edge - edges.data()]);
  };
  const float best = worth(*std::ranges::max_element(edges, {}, worth));
  const Decay likelihood(scale);
  int total = 0;
  for (Edge& edge : edges) {
    edge.prior = static_cast<std::uint16_t>(likelihood(static_cast<int>(best - worth(edge))) / 2);
    total += edge.prior;
  }
  const float unit = (kFixedOne - 2) / static_cast<float>(total);
  for (Edge& edge : edges) edge.prior = static_cast<std::uint16_t>(1 + edge.prior * unit);
}

Edge& SelectEdge(std::span<Edge> edges, Seat side, std::uint64_t visits, int exploration,
                 const Parameters& parameters) {
  const float curiosity = exploration * std::sqrt(static_cast<float>(visits + 1)) / kFixedOne;
  Edge* chosen = edges.data();
  float chosen_worth = -std::numeric_limits<float>::infinity();
  for (Edge& edge : edges) {
    if (edge.proof.IsLossFor(side)) continue;
    const auto started = static_cast<float>(edge.visits) + edge.visits_under_way;
    const float penalty = parameters.virtual_loss * edge.visits_under_way;
    const float worth = edge.value + (curiosity * edge.prior - penalty) / (1 + started);
    chosen = worth > chosen_worth ? &edge : chosen;
    chosen_worth = std::max(worth, chosen_worth);
  }
  return *chosen;
}

float RegretOf(const Edge& edge, std::span<const Edge> edges) {
  float best = edge.value;
  for (const Edge& other : edges) best = std::max(best, other.value);
  return best - edge.value;
}

bool IsBetter(const Edge& a, const Edge& b, Seat side) {
  const auto merit = [side](const Edge& edge) {
    const int win = WinIn(edge.proof.plies);
    const int result = edge.proof.IsLossFor(side) ? -win : win;
    return std::tuple(edge.proof.exists() ? result : 0, edge.visits, edge.value);
  };
  return merit(a) > merit(b);
}

const Edge& BestOf(std::span<const Edge> edges, Seat side) {
  return *std::ranges::min_element(
      edges, [side](const Edge& a, const Edge& b) { return IsBetter(a, b, side); });
}

std::optional<Proof> ProofOver(std::span<const Edge> edges, Seat side) {
  const Proof best = BestOf(edges, side).proof;
  const auto agrees = [&](const Edge& edge) { return edge.proof.winner() == best.winner(); };
  if (best.winner() == side || (best.exists() && std::ranges::all_of(edges, agrees))) return best;
  return std::nullopt;
}

}  // namespace starhop
