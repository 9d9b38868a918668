// Judging positions and moves without search.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/position.h"
#include "search/eval/classical.h"
#include "search/eval/network_state.h"
#include "search/eval/side_scorer.h"
#include "search/fixed_math.h"
#include "search/parameters.h"
#include "search/ranked_move.h"
#include "search/score.h"

namespace starhop {

// The knowledge for one rule set. It does not change, so threads share it.
class Evaluation {
 public:
  // Classical if `network` is null.
  Evaluation(const Position& position, const Parameters& parameters,
             const Network* network = nullptr);

  const Network* network() const { return network_; }
  // For keys in the hash memory, so that scores which mean different things never mix: classical
  // ones and a network's, or those of searches that leave out different seats or give them other
  // roles.
  std::uint64_t SaltAt(const Position& root) const;
  int straggler_cost() const { return straggler_cost_; }
  int rival_blend() const { return rival_blend_; }
  const Parameters& parameters() const { return parameters_; }
  bool has_roles() const { return network_ != nullptr && network_->shape.has_roles; }

  // The terms of a seat's standing that need no accumulator.
  struct SeatTerms {
    HoleCosts costs;
    BySeat<int> tempos;  // What it is worth to be so many turns from moving
  };

  // `own` is the engine's seat.
  const SeatTerms& TermsOf(Seat seat, Seat own) const {
    return terms_[(has_roles() ? own * players_ : 0) + seat];
  }

  // A seat's standing against a blend of the others' that the best of them dominates.
  int LeadOf(Seat seat, const BySeat<int>& standings) const;

 private:
  Parameters parameters_;
  const Network* network_;
  int players_;
  int straggler_cost_ = 0;
  std::vector<SeatTerms> terms_;
  int rival_blend_;
  Decay rival_weight_;
};

// A position that keeps its evaluation up to date as a search walks from a root and back.
class Evaluator {
 public:
  Evaluator(const Evaluation& evaluation, const Position& root)
      : Evaluator(evaluation, root, root.turn()) {}

  // For an engine that sits at `own`, which matters to a network with roles.
  Evaluator(const Evaluation& evaluation, const Position& root, Seat own);

  const Position& position() const { return position_; }
  int ply() const { return position_.ply() - root_ply_; }
  bool IsRootSide(Seat seat) const { return (root_seats_ >> seat & 1) != 0; }
  Seat root_side() const { return position_.rules().SideOf(root_seat_); }

  // Whether Rank here foretells what a rival will play, rather than what it should.
  bool IsForecast() const { return evaluation_.has_roles() && !IsRootSide(position_.turn()); }

  void Play(Move move) {
    Shift(move.from(), move.to());
    if (network_) network_->Note(ply() + 1, position_.turn(), move);
    position_.Play(move);
  }

  void Undo(Move move) {
    position_.Undo(move);
    Shift(move.to(), move.from());
  }

  // Does now the work that the moves played so far have left for the next evaluation.
  void CatchUp() {
    if (network_) network_->AccumulatorsAt(ply());
  }

  // The root seat's lead in centimoves. With teams, a seat's lead is that of its side.
  int Lead() {
    if (position_.players() > 2 || sides_ || IsNearRoundLimit())
      return LeadOf(root_seat_, Standings());
    const Seat mover = position_.turn();
    const int movers_lead = Standing(mover, 0) - Standing(1 - mover, 1);
    int lead = mover == root_seat_ ? movers_lead : -movers_lead;
    if (network_) {
      const BySeat<int> adjustments = network_->Adjustments(ply(), position_);
      lead += adjustments[root_seat_] - adjustments[1 - root_seat_];
    }
    return std::clamp(lead, -kMaxLead, kMaxLead);
  }

  BySeat<int> Leads() { return LeadsOf(Standings()); }
  BySeat<int> LeadsOf(const BySeat<int>& standings) const;

  int LeadOf(Seat seat, const BySeat<int>& standings) const {
    if (sides_) return sides_->LeadOf(seat, standings);
    const int lead = position_.players() == 2 ? standings[seat] - standings[1 - seat]
                                              : evaluation_.LeadOf(seat, standings);
    return std::clamp(lead, -kMaxLead, kMaxLead);
  }

  // How well each seat is doing, in centimoves. Only the differences mean anything.
  BySeat<int> Standings();

  // Whether the search ends here: the game is over, or the root's side has taken its place.
  bool IsTerminal() const { return sides_ ? sides_->IsSettled(position_) : position_.IsOver(); }

  // For a terminal position: the side that wins, or failing that what it is worth to each seat.
  std::optional<Seat> Winner() const {
    return sides_ ? sides_->Winner(position_) : position_.outcome()->winner;
  }
  BySeat<int> FinalLeads() {
    return sides_ ? sides_->FinalLeads(position_, Standings()) : BySeat<int>{};
  }

  // The root seat's result in a terminal position, and otherwise its lead.
  int Score() { return IsTerminal() ? Result() : Lead(); }

  // Ranks the mover's `moves` by their promise, in centimoves.
  void Rank(std::span<const Move> moves, RankedBuffer& out) {
    if (network_) return network_->Rank(ply(), position_, moves, out);
    const HoleCosts& costs = terms_[position_.turn()]->costs;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      out[i] = Ranked(moves[i], costs[moves[i].from()] - costs[moves[i].to()]);
    }
  }

  // Ranks the moves with that heading, any that wins at once far above the rest, and returns their
  // count. It falls back on every move, and then on the pass, so that there is always one.
  int ListRanked(Heading heading, RankedBuffer& out);

 private:
  // Counts a marble in the nibble for its distance. The tip has none.
  static std::uint64_t Tally(int distance) {
    return distance == 0 ? 0 : std::uint64_t{1} << (4 * distance - 4);
  }

  void Shift(Hole from, Hole to) {
    const Seat seat = position_.turn();
    const ByHole<std::uint8_t>& distance = position_.map(seat).distance;
    costs_[seat] += terms_[seat]->costs[to] - terms_[seat]->costs[from];
    tallies_[seat] += Tally(distance[to]) - Tally(distance[from]);
  }

  int Standing(Seat seat, int wait) const {
    const int rearmost = (static_cast<int>(std::bit_width(tallies_[seat])) + 3) / 4;
    return terms_[seat]->tempos[wait] - costs_[seat] - rearmost * evaluation_.straggler_cost();
  }

  bool IsNearRoundLimit() const { return position_.PliesLeft() < limit_plies_; }
  int Result();

  const Evaluation& evaluation_;
  Position position_;
  Seat root_seat_;
  int root_seats_ = 0;  // A bit for each seat of its side
  int root_ply_;
  int limit_plies_;
  BySeat<const Evaluation::SeatTerms*> terms_{};
  BySeat<int> costs_{};
  BySeat<std::uint64_t> tallies_{};
  std::optional<SideScorer> sides_;  // Unless the first finish ends the game
  std::optional<NetworkState> network_;
};

}  // namespace starhop
