#include "search/eval/evaluator.h"

#include <limits>

#include "engine/movegen.h"

namespace starhop {
namespace {

int ClassicalTempo(const Parameters& parameters, int wait, int players) {
  return -parameters.tempo * wait / players;
}

void RankWinsFirst(const Position& position, std::span<RankedMove> moves) {
  if (!position.MayEndNow()) return;
  Position board = position;
  for (RankedMove& ranked : moves) {
    const Move move = MoveOf(ranked);
    board.Play(move);
    if (board.IsOver() && board.outcome()->winner == position.turn()) ranked = Ranked(move, kWin);
    board.Undo(move);
  }
}

}  // namespace

Evaluation::Evaluation(const Position& position, const Parameters& parameters,
                       const Network* network)
    : parameters_(parameters),
      network_(network),
      players_(position.players()),
      rival_weight_(parameters.rival_blend) {
  for (Seat seat = 0; seat < players_; ++seat) {
    const SeatMap& map = position.map(seat);
    if (network != nullptr) {
      for (const Hole hole : kHoles) costs_[seat][hole] = network->hole_costs[map.seen_cell[hole]];
      tempos_[seat] = -network->wait_costs[seat];
    } else {
      costs_[seat] = ClassicalCosts(map, parameters);
      tempos_[seat] = ClassicalTempo(parameters, seat, players_);
      straggler_cost_ = parameters.straggler_cost;
    }
  }
}

int Evaluation::LeadOf(Seat seat, const BySeat<int>& standings) const {
  int best = std::numeric_limits<int>::min();
  for (Seat rival = 0; rival < players_; ++rival) {
    if (rival != seat) best = std::max(best, standings[rival]);
  }
  int weights = 0;
  for (Seat rival = 0; rival < players_; ++rival) {
    if (rival != seat) weights += rival_weight_(best - standings[rival]);
  }
  // The log of the mean of exponentials: equal rivals blend to their own standing.
  const int log_of_mean = FixedLog(weights) - FixedLog((players_ - 1) * kFixedOne);
  return standings[seat] - best - log_of_mean * parameters_.rival_blend / kFixedOne;
}

Evaluator::Evaluator(const Evaluation& evaluation, const Position& root)
    : evaluation_(evaluation),
      position_(root),
      root_seat_(root.turn()),
      root_ply_(root.ply()),
      limit_plies_(evaluation.parameters().limit_rounds * root.players()) {
  if (evaluation.network() != nullptr) network_.emplace(*evaluation.network(), root);
  for (Seat seat = 0; seat < root.players(); ++seat) {
    for (const Hole hole : root.marbles(seat)) {
      costs_[seat] += evaluation.costs(seat)[hole];
      tallies_[seat] += Tally(root.map(seat).distance[hole]);
    }
  }
  if (root.ccp_draws()) costs_[0] += kCcpDrawMargin;
}

BySeat<int> Evaluator::LeadsOf(const BySeat<int>& standings) const {
  BySeat<int> leads{};
  for (Seat seat = 0; seat < position_.players(); ++seat) leads[seat] = LeadOf(seat, standings);
  return leads;
}

BySeat<int> Evaluator::Standings() {
  BySeat<int> standings = network_ ? network_->Adjustments(ply(), position_) : BySeat<int>{};
  Seat seat = position_.turn();
  for (int wait = 0; wait < position_.players(); ++wait, seat = position_.SeatAfter(seat)) {
    standings[seat] += Standing(seat, wait);
    if (!IsNearRoundLimit()) continue;
    // At the limit only distance counts, so it takes over as the limit comes near.
    const int at_limit = ClassicalTempo(evaluation_.parameters(), wait, position_.players()) -
                         position_.Distance(seat) * evaluation_.parameters().limit_step_value;
    const int left = std::max(0, position_.PliesLeft());
    // The CCP referee's limit is a draw, however the seats stand.
    const int share = position_.ccp_draws() ? 0 : at_limit * (limit_plies_ - left);
    standings[seat] = (standings[seat] * left + share) / limit_plies_;
  }
  return standings;
}

int Evaluator::ListRanked(Heading heading, RankedBuffer& out) {
  MoveBuffer moves;
  int count = ListMoves(position_, heading, moves);
  if (count == 0) count = ListMoves(position_, Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  Rank(std::span(moves).first(count), out);
  RankWinsFirst(position_, std::span(out).first(count));
  return count;
}

int Evaluator::Result() const {
  const std::optional<Seat> winner = position_.outcome()->winner;
  if (!winner) return 0;
  return *winner == root_seat_ ? WinIn(ply()) : -WinIn(ply());
}

}  // namespace starhop
