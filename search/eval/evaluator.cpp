#include "search/eval/evaluator.h"

#include <limits>

#include "engine/movegen.h"

namespace starhop {
namespace {

int ClassicalTempo(const Parameters& parameters, int wait, int players) {
  return -parameters.tempo * wait / players;
}

Evaluation::SeatTerms ClassicalTerms(const SeatMap& map, int players,
                                     const Parameters& parameters) {
  Evaluation::SeatTerms terms{.costs = ClassicalCosts(map, parameters)};
  for (int wait = 0; wait < players; ++wait)
    terms.tempos[wait] = ClassicalTempo(parameters, wait, players);
  return terms;
}

Evaluation::SeatTerms NetworkTerms(const SeatMap& map, const Network& network, int role) {
  Evaluation::SeatTerms terms{};
  for (const Hole hole : kHoles)
    terms.costs[hole] = network.hole_costs[role * kHoleCount + map.seen_cell[hole]];
  for (int wait = 0; wait < network.shape.players; ++wait)
    terms.tempos[wait] = -network.wait_costs[network.shape.HeadOf(role, wait)];
  return terms;
}

void RankWinsFirst(const Position& position, std::span<RankedMove> moves) {
  if (!position.MayEndNow()) return;
  Position board = position;
  for (RankedMove& ranked : moves) {
    const Move move = MoveOf(ranked);
    board.Play(move);
    const bool finishes =
        !position.rules().ends_at_first_finish() && board.SideHasFinished(position.turn());
    if (finishes || (board.IsOver() && board.outcome()->winner == position.side()))
      ranked = Ranked(move, kWin);
    board.Undo(move);
  }
}

}  // namespace

Evaluation::Evaluation(const Position& position, const Parameters& parameters,
                       const Network* network)
    : parameters_(parameters),
      network_(network),
      players_(position.players()),
      rival_blend_(has_roles() ? parameters.forecast_blend : parameters.rival_blend),
      rival_weight_(rival_blend_) {
  if (network == nullptr) straggler_cost_ = parameters.straggler_cost;
  for (Seat own = 0; own < (has_roles() ? players_ : 1); ++own) {
    for (Seat seat = 0; seat < players_; ++seat) {
      const SeatMap& map = position.map(seat);
      terms_.push_back(network == nullptr
                           ? ClassicalTerms(map, players_, parameters)
                           : NetworkTerms(map, *network, network->shape.RoleOf(seat, own)));
    }
  }
}

std::uint64_t Evaluation::SaltAt(const Position& root) const {
  std::uint64_t salt = network_ == nullptr ? 0 : Scramble(kHoleCount);
  for (const Seat seat : root.finish_order()) salt = Scramble(salt + seat + 1);
  if (has_roles()) return Scramble(salt + root.turn() + 1);
  return root.rules().has_later_places() ? Scramble(salt + root.side() + 1) : salt;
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
  return standings[seat] - best - log_of_mean * rival_blend_ / kFixedOne;
}

Evaluator::Evaluator(const Evaluation& evaluation, const Position& root, Seat own)
    : evaluation_(evaluation),
      position_(root),
      root_seat_(root.turn()),
      root_ply_(root.ply()),
      limit_plies_(evaluation.parameters().limit_rounds * root.players()) {
  if (evaluation.network() != nullptr) network_.emplace(*evaluation.network(), root, own);
  if (!root.rules().ends_at_first_finish())
    sides_.emplace(root, evaluation.parameters(), evaluation.rival_blend());
  for (Seat seat = 0; seat < root.players(); ++seat) {
    if (root.rules().AreOnOneSide(seat, root_seat_)) root_seats_ |= 1 << seat;
    terms_[seat] = &evaluation.TermsOf(seat, own);
    for (const Hole hole : root.marbles(seat)) {
      costs_[seat] += terms_[seat]->costs[hole];
      tallies_[seat] += Tally(root.map(seat).distance[hole]);
    }
  }
  if (root.ccp_draws() && root.rules().play_on != PlayOn::kRound) costs_[0] += kDrawMargin;
}

BySeat<int> Evaluator::LeadsOf(const BySeat<int>& standings) const {
  if (sides_) return sides_->Leads(standings);
  BySeat<int> leads{};
  for (Seat seat = 0; seat < position_.players(); ++seat) leads[seat] = LeadOf(seat, standings);
  return leads;
}

BySeat<int> Evaluator::Standings() {
  BySeat<int> standings = network_ ? network_->Adjustments(ply(), position_) : BySeat<int>{};
  Seat seat = position_.turn();
  for (int wait = 0; wait < position_.players(); ++wait, seat = position_.SeatAfter(seat)) {
    standings[seat] += Standing(seat, wait);
    if (sides_) standings[seat] += FinishCredit(position_, seat, evaluation_.parameters());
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

int Evaluator::Result() {
  const std::optional<Seat> winner = Winner();
  if (!winner) return FinalLeads()[root_seat_];
  return IsRootSide(*winner) ? WinIn(ply()) : -WinIn(ply());
}

}  // namespace starhop
