#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/board.h"
#include "engine/move.h"
#include "engine/random.h"
#include "engine/rules.h"
#include "engine/seating.h"

namespace starhop {

// How a game ended.
struct Outcome {
  enum class Cause : std::uint8_t { kTargetFilled, kRoundLimit, kCcpDraw };

  std::optional<Seat> winner;  // The first seat of the side alone in first place. None for a draw
  Cause cause = Cause::kTargetFilled;

  bool operator==(const Outcome&) const = default;
};

// Each seat's place, from 1, which is that of its side. 0 while it is open.
using Places = BySeat<std::uint8_t>;

// The CCP referee's draws, for two players. Beside these two, a game is drawn when A brings its
// last marble home and B can do the same in reply.
struct CcpDraws {
  int ply_limit = 0;                      // Takes the place of the round limit. 0 for none
  std::vector<std::uint64_t> seen_twice;  // The keys of positions that draw if they come again

  bool operator==(const CcpDraws&) const = default;
};

// The marbles, the seat to move and the round, under one rule set.
class Position {
 public:
  static constexpr int kLastRound = 3 * kMaxRoundLimit;

  // The start of a game. `rules` must pass CheckRules.
  explicit Position(const Rules& rules = {});

  // Any arrangement. The armies, one a seat, override the rules' players and marbles. `finished`
  // lists seats in the order in which they finished; any other that meets the win rule follows
  // them.
  static absl::StatusOr<Position> FromArmies(Rules rules, std::span<const std::vector<Hole>> armies,
                                             Seat turn, int round,
                                             std::span<const Seat> finished = {});

  const Rules& rules() const { return rules_; }
  int players() const { return rules_.players; }
  Seat turn() const { return turn_; }
  Seat side() const { return rules_.SideOf(turn_); }  // The mover's
  int ply() const { return ply_; }                    // Turns taken since the start of round 1
  int round() const { return ply_ / players() + 1; }
  const SeatMap& map(Seat seat) const { return seating_->seats[seat]; }
  const HoleSet& occupied() const { return occupied_; }

  // Depends on the marbles, the seat to move and who has finished, but not on the round.
  std::uint64_t key() const { return marbles_key_ ^ kKeys[turn_][kNoHole]; }

  // In no fixed order. The storage is padded with kNoHole to kArmySlots.
  static constexpr int kArmySlots = 16;
  std::span<const Hole> marbles(Seat seat) const {
    return {&holes_[seat * kArmySlots], static_cast<std::size_t>(rules_.marbles)};
  }

  bool IsEmpty(Hole hole) const { return slots_[hole] == kNoSlot; }
  std::optional<Seat> SeatAt(Hole hole) const {
    return IsEmpty(hole) ? std::nullopt : std::optional<Seat>(slots_[hole] / kArmySlots);
  }
  Seat SeatAfter(Seat seat) const { return seat + 1 == players() ? 0 : seat + 1; }
  Seat SeatBefore(Seat seat) const { return (seat == 0 ? players() : seat) - 1; }

  // The sum of the steps from a seat's marbles to the tip of its target.
  int Distance(Seat seat) const;

  // What Distance must still fall by for a full target.
  int StepsLeft(Seat seat) const { return Distance(seat) - FullTargetDistance(); }
  // The least of that over the sides still playing, each of which waits for its slowest seat.
  int LeadersStepsLeft() const;

  // Turns until the round limit: far more than any game has if there is no limit.
  int PliesLeft() const { return limit_ply_ - ply_; }

  bool IsOver() const { return ply_ >= last_ply_; }

  // A seat that has met the win rule stays finished, and can only pass. A side finishes with its
  // last seat.
  bool HasFinished(Seat seat) const { return (finished_set_ >> seat & 1) != 0; }
  bool SideHasFinished(Seat seat) const;
  std::span<const std::uint8_t> finish_order() const {
    return {finish_order_.data(), finished_count_};
  }
  std::vector<Seat> FinishedSides() const;  // In order

  // For a finished seat. It counts from the set-up if the seat had finished by then.
  int PliesSinceFinish(Seat seat) const { return ply_ - finish_plies_[seat]; }

  // Null unless the game is under the CCP referee.
  const std::shared_ptr<const CcpDraws>& ccp_draws() const { return ccp_draws_; }
  void SetCcpDraws(std::shared_ptr<const CcpDraws> draws);
  bool HasSameDraws(const Position& other) const;

  // A quick test: if false, no move here ends the game or finishes a seat.
  bool MayEndNow() const;

  // None while the game goes on.
  std::optional<Outcome> outcome() const;

  Places places() const;

  // These two are as if the round limit fell now.
  Outcome OutcomeByDistance() const;
  Places PlacesByDistance() const;

  // `move` must be legal.
  void Play(Move move) {
    ++ply_;
    if (!move.is_pass()) {
      Slide(move.from(), move.to());
      const Seat owner = seating_->target_owner[move.to()];
      if (occupied_.Covers(seating_->targets[owner]) && MeetsWinRule(owner)) Finish(owner, move);
    }
    turn_ = SeatAfter(turn_);
    if (ccp_draws_ && (IsDrawnByReply() || IsThirdRepetition())) SetDrawn(true);
  }

  // Takes back the last move played.
  void Undo(Move move) {
    if (finished_count_ != 0 || is_drawn_) UndoFinish(move);
    --ply_;
    turn_ = SeatBefore(turn_);
    if (!move.is_pass()) Slide(move.to(), move.from());
  }

  Position After(Move move) const {
    Position next = *this;
    next.Play(move);
    return next;
  }

  // Hands the turn to `seat` within the same round, for asking what it could do here.
  void SetTurn(Seat seat) {
    ply_ += seat - turn_;
    turn_ = seat;
  }

  // Replaces a seat's marbles, with no checks, and nobody finishes by it: for searches and
  // training. The new holes must be empty or that seat's own.
  void SetArmy(Seat seat, std::span<const Hole> holes);

  // The same for all seats: `holes` lists their armies in seat order. Nobody has finished
  // afterwards.
  void SetArmies(std::span<const Hole> holes);

  bool operator==(const Position& other) const;

 private:
  static constexpr std::uint8_t kNoSlot = 0xFF;

  // By seat and hole. No marble is ever on kNoHole, so its keys stand for the turn.
  static constexpr BySeat<ByHole<std::uint64_t>> kKeys = [] {
    BySeat<ByHole<std::uint64_t>> keys{};
    Random random(kHoleCount);
    for (auto& seat_keys : keys) {
      for (std::uint64_t& key : seat_keys) key = random.Next();
    }
    return keys;
  }();

  void Slide(Hole from, Hole to) {
    const std::uint8_t slot = slots_[from];
    slots_[from] = kNoSlot;
    slots_[to] = slot;
    holes_[slot] = to;
    occupied_.Flip(from);
    occupied_.Flip(to);
    marbles_key_ ^= kKeys[turn_][from] ^ kKeys[turn_][to];
  }

  void Clear();
  void Place(Seat seat, int index, Hole hole);
  int FullTargetDistance() const { return rules_.marbles == 10 ? 20 : 40; }
  bool MeetsWinRule(Seat seat) const;
  absl::Status SetFinished(std::span<const Seat> finished);
  void Finish(Seat seat, Move move);
  void UndoFinish(Move move);
  void FlipFinished(Seat seat);
  void SetDrawn(bool drawn);
  void UpdateLastPly();
  int MarblesInTarget(Seat seat) const;
  bool IsDrawnByReply() const;
  bool IsThirdRepetition() const;

  HoleSet occupied_;
  std::array<Hole, kMaxSeats * kArmySlots> holes_{};  // By slot: seat * kArmySlots + index
  ByHole<std::uint8_t> slots_{};
  std::uint64_t marbles_key_ = 0;
  const Seating* seating_;
  Rules rules_;
  Seat turn_ = 0;
  int ply_ = 0;
  int limit_ply_;
  int last_ply_;           // The limit, unless the game ends sooner
  bool is_drawn_ = false;  // By the CCP referee
  std::uint8_t finished_set_ = 0;
  std::uint8_t finished_count_ = 0;
  BySeat<std::uint8_t> finish_order_{};
  BySeat<int> finish_plies_{};
  BySeat<Hole> finish_holes_{};  // Where the finishing move ended; kNoHole if that is not known
  std::shared_ptr<const CcpDraws> ccp_draws_;
};

}  // namespace starhop
