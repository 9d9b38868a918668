#include "search/mcts/edges.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>

namespace starhop {
namespace {

// Above any rank that an evaluation gives.
constexpr int kWinningRank = 30'000;

void RankWinsFirst(const Position& position, std::span<RankedMove> moves) {
  if (!position.MayEndNow()) return;
  Position board = position;
  for (RankedMove& ranked : moves) {
    const Move move = MoveOf(ranked);
    board.Play(move);
    if (board.IsOver() && board.outcome()->winner == position.turn())
      ranked = Ranked(move, kWinningRank);
    board.Undo(move);
  }
}

}  // namespace

void Edge::Record(int sum_of_leads, int playouts, Proof found, const Parameters& parameters) {
  if (found.exists()) proof = found;
  visits += std::min<std::uint32_t>(playouts, std::numeric_limits<std::uint32_t>::max() - visits);
  // Later playouts look deeper, so the mean slowly forgets the early ones.
  const auto span = std::min<std::uint32_t>(visits, std::max(playouts, parameters.recency_visits));
  value += (static_cast<float>(sum_of_leads) - value * static_cast<float>(playouts)) /
           static_cast<float>(span);
}

int MakeEdges(Evaluator& evaluator, const Parameters& parameters, std::span<const Move> moves,
              int skipped, std::span<Edge> edges) {
  const int count = static_cast<int>(moves.size());
  RankedBuffer ranked;
  evaluator.Rank(moves, ranked);
  RankWinsFirst(evaluator.position(), std::span(ranked).first(count));

  RankedMove latest = kAboveAllMoves;
  for (int i = 0; i < skipped; ++i) latest = BestBelow(ranked, count, latest);
  edges = edges.first(std::min<std::size_t>(edges.size(), count - skipped));
  const Decay likelihood(parameters.prior_scale);
  int top_rank = 0;
  float total = 0;
  for (Edge& edge : edges) {
    latest = BestBelow(ranked, count, latest);
    if (&edge == edges.data()) top_rank = RankOf(latest);
    const int weight = std::clamp(likelihood(top_rank - RankOf(latest)), 1, kFixedOne - 1);
    edge = {.move = MoveOf(latest), .prior = static_cast<std::uint16_t>(weight)};
    if (RankOf(latest) == kWinningRank) edge.proof = Proof::For(evaluator.position().turn(), 1);
    total += static_cast<float>(weight);
  }
  const float scale = (kFixedOne - 2) / total;
  for (Edge& edge : edges) edge.prior = static_cast<std::uint16_t>(1 + edge.prior * scale);
  return static_cast<int>(edges.size());
}

Edge& SelectEdge(std::span<Edge> edges, Seat mover, std::uint64_t visits, int exploration,
                 const Parameters& parameters) {
  const float curiosity = exploration * std::sqrt(static_cast<float>(visits + 1)) / kFixedOne;
  Edge* chosen = edges.data();
  float chosen_worth = -std::numeric_limits<float>::infinity();
  float best_value = -kMaxLead;
  for (Edge& edge : edges) {
    if (edge.proof.IsLossFor(mover)) continue;
    const auto started = static_cast<float>(edge.visits) + edge.visits_under_way;
    const float value = edge.visits > 0 ? edge.value : best_value - parameters.first_play_margin;
    const float penalty = parameters.virtual_loss * edge.visits_under_way;
    const float worth = value + (curiosity * edge.prior - penalty) / (1 + started);
    best_value = std::max(best_value, value);
    if (worth > chosen_worth) {
      chosen = &edge;
      chosen_worth = worth;
    }
    // The rest are untried too, and have lesser priors.
    if (started == 0) break;
  }
  return *chosen;
}

bool IsBetter(const Edge& a, const Edge& b, Seat mover) {
  const auto merit = [mover](const Edge& edge) {
    const int win = WinIn(edge.proof.plies);
    const int result = edge.proof.IsLossFor(mover) ? -win : win;
    return std::tuple(edge.proof.exists() ? result : 0, edge.visits, edge.value);
  };
  return merit(a) > merit(b);
}

const Edge& BestOf(std::span<const Edge> edges, Seat mover) {
  return *std::ranges::min_element(
      edges, [mover](const Edge& a, const Edge& b) { return IsBetter(a, b, mover); });
}

std::optional<Proof> ProofOver(std::span<const Edge> edges, Seat mover) {
  const Proof best = BestOf(edges, mover).proof;
  const auto agrees = [&](const Edge& edge) { return edge.proof.winner() == best.winner(); };
  if (best.winner() == mover || (best.exists() && std::ranges::all_of(edges, agrees))) return best;
  return std::nullopt;
}

}  // namespace starhop
