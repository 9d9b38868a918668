#include "engine/position.h"

#include <algorithm>
#include <limits>
#include <string>
#include <utility>

#include "base/text.h"
#include "engine/movegen.h"

namespace starhop {
namespace {

int LastPly(int ply_limit) { return ply_limit == 0 ? std::numeric_limits<int>::max() : ply_limit; }

absl::Status CheckArmies(std::span<const std::vector<Hole>> armies) {
  HoleSet taken;
  for (Seat seat = 0; seat < std::ssize(armies); ++seat) {
    if (armies[seat].size() != armies[0].size()) {
      return Invalid(SeatText(seat), " has ", armies[seat].size(), " marbles and A has ",
                     armies[0].size(), "; expected equal armies");
    }
    for (const Hole hole : armies[seat]) {
      if (kHoles[CellOf(hole)] != hole || taken.Has(hole)) {
        return Invalid(SeatText(seat), " has a marble that is not alone in a hole of the board");
      }
      taken.Add(hole);
    }
  }
  return absl::OkStatus();
}

}  // namespace

Position::Position(const Rules& rules)
    : seating_(&SeatingFor(rules)),
      rules_(rules),
      limit_ply_(LastPly(rules.round_limit * rules.players)),
      last_ply_(limit_ply_) {
  Clear();
  for (Seat seat = 0; seat < players(); ++seat) {
    int index = 0;
    for (const Hole hole : kHoles) {
      if (map(seat).home.Has(hole)) Place(seat, index++, hole);
    }
  }
}

absl::StatusOr<Position> Position::FromArmies(Rules rules,
                                              std::span<const std::vector<Hole>> armies, Seat turn,
                                              int round, std::span<const Seat> finished) {
  rules.players = static_cast<int>(armies.size());
  rules.marbles = armies.empty() ? 0 : static_cast<int>(armies[0].size());
  STARHOP_RETURN_IF_ERROR(CheckArmies(armies));
  STARHOP_RETURN_IF_ERROR(CheckRules(rules));
  if (turn < 0 || turn >= rules.players) {
    return Invalid(SeatText(turn), " is to move; expected A to ", SeatText(rules.players - 1));
  }
  if (round < 1 || round > kLastRound) {
    return Invalid("the round is ", round, "; expected 1 to ", kLastRound);
  }

  Position position(rules);
  position.Clear();
  position.turn_ = turn;
  position.ply_ = (round - 1) * rules.players + turn;
  for (Seat seat = 0; seat < rules.players; ++seat) {
    for (int index = 0; index < rules.marbles; ++index) {
      position.Place(seat, index, armies[seat][index]);
    }
  }
  STARHOP_RETURN_IF_ERROR(position.SetFinished(finished));
  return position;
}

int Position::Distance(Seat seat) const {
  int sum = 0;
  for (const Hole hole : marbles(seat)) sum += map(seat).distance[hole];
  return sum;
}

int Position::LeadersStepsLeft() const {
  int least = std::numeric_limits<int>::max();
  for (Seat side = 0; side < rules_.sides(); ++side) {
    if (SideHasFinished(side) && !IsOver()) continue;
    int most = 0;
    for (Seat seat = side; seat < players(); seat += rules_.sides()) {
      if (!HasFinished(seat)) most = std::max(most, StepsLeft(seat));
    }
    least = std::min(least, most);
  }
  return least == std::numeric_limits<int>::max() ? 0 : least;
}

void Position::SetCcpDraws(std::shared_ptr<const CcpDraws> draws) {
  ccp_draws_ = std::move(draws);
  limit_ply_ = LastPly(ccp_draws_ ? ccp_draws_->ply_limit : rules_.round_limit * players());
  SetDrawn(ccp_draws_ && IsDrawnByReply());
}

bool Position::HasSameDraws(const Position& other) const {
  return ccp_draws_ && other.ccp_draws_ ? *ccp_draws_ == *other.ccp_draws_
                                        : ccp_draws_ == other.ccp_draws_;
}

bool Position::MayEndNow() const {
  if (ply_ + 1 >= last_ply_ || (ccp_draws_ && !ccp_draws_->seen_twice.empty())) return true;
  for (Seat seat = 0; seat < players(); ++seat) {
    if (HasFinished(seat)) continue;
    const HoleSet& target = map(seat).target;
    int vacancies = 0;
    for (int c = 0; c < kParityClasses; ++c) {
      const std::uint64_t vacant = target.words[c] & ~occupied_.words[c];
      vacancies += (vacant != 0 ? 1 : 0) + ((vacant & (vacant - 1)) != 0 ? 1 : 0);
    }
    // A target that its first owner has not yet left is full, but far from won.
    const auto is_in = [&](Hole hole) { return target.Has(hole); };
    if (vacancies <= 1 && (seat == turn_ || std::ranges::any_of(marbles(seat), is_in))) return true;
  }
  return false;
}

void Position::SetArmy(Seat seat, std::span<const Hole> holes) {
  for (const Hole hole : marbles(seat)) {
    slots_[hole] = kNoSlot;
    occupied_.Flip(hole);
    marbles_key_ ^= kKeys[seat][hole];
  }
  for (int index = 0; index < rules_.marbles; ++index) Place(seat, index, holes[index]);
}

void Position::SetArmies(std::span<const Hole> holes) {
  Clear();
  for (Seat seat = 0; seat < players(); ++seat) {
    for (int index = 0; index < rules_.marbles; ++index) {
      Place(seat, index, holes[seat * rules_.marbles + index]);
    }
  }
  finished_set_ = finished_count_ = 0;
  SetDrawn(false);
}

bool Position::operator==(const Position& other) const {
  return rules_ == other.rules_ && ply_ == other.ply_ && HasSameDraws(other) &&
         std::ranges::equal(finish_order(), other.finish_order()) &&
         std::ranges::all_of(kHoles, [&](Hole hole) { return SeatAt(hole) == other.SeatAt(hole); });
}

void Position::Clear() {
  occupied_ = {};
  slots_.fill(kNoSlot);
  marbles_key_ = 0;
}

void Position::Place(Seat seat, int index, Hole hole) {
  slots_[hole] = static_cast<std::uint8_t>(seat * kArmySlots + index);
  holes_[slots_[hole]] = hole;
  occupied_.Add(hole);
  marbles_key_ ^= kKeys[seat][hole];
}

int Position::MarblesInTarget(Seat seat) const {
  const auto is_in = [&](Hole hole) { return map(seat).target.Has(hole); };
  return static_cast<int>(std::ranges::count_if(marbles(seat), is_in));
}

bool Position::IsDrawnByReply() const {
  if (rules_.play_on != PlayOn::kOff || !HasFinished(0) || turn_ != 1 ||
      MarblesInTarget(0) != rules_.marbles || MarblesInTarget(1) != rules_.marbles - 1) {
    return false;
  }
  MoveBuffer moves;
  const HoleSet& target = map(1).target;
  return std::ranges::any_of(
      std::span(moves).first(ListMoves(*this, Heading::kAny, moves)),
      [&](Move move) { return !target.Has(move.from()) && target.Has(move.to()); });
}

bool Position::IsThirdRepetition() const {
  return std::ranges::count(ccp_draws_->seen_twice, key()) > 0;
}

}  // namespace starhop
