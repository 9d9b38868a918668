// Who has finished, when that ends the game, and the places that follow.
#include <algorithm>
#include <limits>

#include "base/text.h"
#include "engine/other_seating.h"
#include "engine/position.h"

namespace starhop {

bool Position::SideHasFinished(Seat seat) const {
  for (Seat member = rules_.SideOf(seat); member < players(); member += rules_.sides()) {
    if (!HasFinished(member)) return false;
  }
  return true;
}

std::vector<Seat> Position::FinishedSides() const {
  std::vector<Seat> sides;
  for (const Seat seat : finish_order()) {
    if (!SideHasFinished(seat)) continue;
    std::erase(sides, rules_.SideOf(seat));
    sides.push_back(rules_.SideOf(seat));
  }
  return sides;
}

std::optional<Outcome> Position::outcome() const {
  if (!IsOver()) return std::nullopt;
  if (is_drawn_ || (ccp_draws_ && finished_count_ == 0)) {
    return Outcome{std::nullopt, Outcome::Cause::kCcpDraw};
  }
  if (finished_count_ != 0 && rules_.ends_at_first_finish()) return Outcome{finish_order_[0]};
  return OutcomeByDistance();
}

Outcome Position::OutcomeByDistance() const {
  const Places all = PlacesByDistance();
  const auto sides = std::span(all).first(rules_.sides());
  const auto first = static_cast<Seat>(std::ranges::find(sides, 1) - sides.begin());
  return {std::ranges::count(sides, 1) == 1 ? std::optional(first) : std::nullopt,
          SideHasFinished(first) ? Outcome::Cause::kTargetFilled : Outcome::Cause::kRoundLimit};
}

Places Position::places() const {
  if (IsOver() && outcome()->cause == Outcome::Cause::kCcpDraw) return {1, 1};
  Places settled = PlacesByDistance();
  for (Seat seat = 0; seat < players() && !IsOver(); ++seat) {
    if (!SideHasFinished(seat)) settled[seat] = 0;
  }
  return settled;
}

Places Position::PlacesByDistance() const {
  // Lower is better, and a finished side's is below any distance.
  BySeat<int> ranks{};
  for (Seat seat = 0; seat < players(); ++seat) {
    ranks[rules_.SideOf(seat)] += HasFinished(seat) ? FullTargetDistance() : Distance(seat);
  }
  for (int order = 0; order < finished_count_; ++order) {
    const Seat seat = finish_order_[order];
    if (SideHasFinished(seat))
      ranks[rules_.SideOf(seat)] = rules_.play_on == PlayOn::kRound ? 0 : order;
  }
  Places all{};
  for (Seat seat = 0; seat < players(); ++seat) {
    const auto is_ahead = [own = ranks[rules_.SideOf(seat)]](int rank) { return rank < own; };
    all[seat] = 1 + std::count_if(ranks.begin(), ranks.begin() + rules_.sides(), is_ahead);
  }
  return all;
}

bool Position::MeetsWinRule(Seat seat) const {
  const HoleSet& target = map(seat).target;
  if (!occupied_.Covers(target)) return false;
  if (MarblesInTarget(seat) < (rules_.win_rule == WinRule::kOwn ? rules_.marbles : 1)) return false;
  for (Seat partner = rules_.SideOf(seat); partner < players(); partner += rules_.sides()) {
    const auto is_in = [&](Hole hole) { return target.Has(hole); };
    if (partner != seat && std::ranges::any_of(marbles(partner), is_in)) return false;
  }
  return true;
}

absl::Status Position::SetFinished(std::span<const Seat> finished) {
  for (const Seat seat : finished) {
    if (seat < 0 || seat >= players()) {
      return Invalid(SeatText(seat), " is listed as finished; expected seats from A to ",
                     SeatText(players() - 1));
    }
    if (HasFinished(seat)) return Invalid(SeatText(seat), " is listed as finished twice");
    if (rules_.ends_at_first_finish() && !MeetsWinRule(seat)) {
      return Invalid(SeatText(seat),
                     " is listed as finished without a full target, which needs Teams or PlayOn");
    }
    Finish(seat, Move::Pass());
  }
  for (Seat seat = 0; seat < players(); ++seat) {
    if (MeetsWinRule(seat)) Finish(seat, Move::Pass());
  }
  const std::vector<Seat> sides = FinishedSides();
  if (sides.size() < 2 || rules_.play_on != PlayOn::kOff) return absl::OkStatus();
  if (finished.size() > 1) {
    return Invalid(SeatText(sides[0]), " and ", SeatText(sides[1]),
                   " are both listed as finished, which needs PlayOn",
                   rules_.teams == Teams::kNone ? " or Teams" : "");
  }
  const absl::Status seating = CheckSeating(*this);
  return Invalid(SeatText(sides[0]), " and ", SeatText(sides[1]), " have both won; ",
                 seating.ok() ? "expected one winner at most" : seating.message());
}

void Position::Finish(Seat seat, Move move) {
  if (HasFinished(seat)) return;
  FlipFinished(seat);
  finish_order_[finished_count_++] = static_cast<std::uint8_t>(seat);
  finish_plies_[seat] = ply_;
  finish_holes_[seat] = move.to();
  UpdateLastPly();
}

void Position::UndoFinish(Move move) {
  if (finished_count_ != 0) {
    const Seat last = finish_order_[finished_count_ - 1];
    if (finish_plies_[last] == ply_ && finish_holes_[last] == move.to() && !move.is_pass()) {
      --finished_count_;
      FlipFinished(last);
    } else if (!is_drawn_) {
      return;
    }
  }
  SetDrawn(false);
}

// `finished_count_` must not count this seat.
void Position::FlipFinished(Seat seat) {
  finished_set_ ^= 1 << seat;
  if (!rules_.ends_at_first_finish())
    marbles_key_ ^= Scramble(kMaxSeats * (finished_count_ + 1) + seat);
}

void Position::SetDrawn(bool drawn) {
  is_drawn_ = drawn;
  UpdateLastPly();
}

void Position::UpdateLastPly() {
  int sides = 0;
  int first_ply = std::numeric_limits<int>::max();  // At which a side had finished
  for (Seat side = 0; side < rules_.sides() && finished_count_ != 0; ++side) {
    if (!SideHasFinished(side)) continue;
    ++sides;
    int ply = 0;
    for (Seat seat = side; seat < players(); seat += rules_.sides())
      ply = std::max(ply, finish_plies_[seat]);
    first_ply = std::min(first_ply, ply);
  }
  last_ply_ = limit_ply_;
  if (sides > 0 && rules_.play_on == PlayOn::kRound) {
    last_ply_ = std::min(last_ply_, (first_ply + players() - 1) / players() * players());
  } else if (sides >= (rules_.play_on == PlayOn::kPlaces ? rules_.sides() - 1 : 1)) {
    last_ply_ = 0;
  }
  if (is_drawn_) last_ply_ = 0;
}

}  // namespace starhop
