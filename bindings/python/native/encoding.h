// Positions and moves as numbers, for learners. Holes are numbered as the seat concerned sees them,
// with its home at the bottom, so that one network can play any seat.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/record.h"

namespace starhop::python {

// An action is 121 times the marble's rank among the mover's, by hole, plus the hole where it
// lands. The last action is the pass.
inline int ActionCount(const Rules& rules) { return rules.marbles * kHoleCount + 1; }

// A row of 121 for each seat, from `viewer` on, with a 1 for each of its marbles.
void WriteObservation(const Position& position, Seat viewer, std::int8_t* out);

struct LegalAction {
  std::uint16_t action;
  Move move;
};

// In an order that depends on the processor. The game is not over.
void ListActions(const Position& position, std::vector<LegalAction>& out);

// A 1 for each of them.
void WriteActionMask(std::span<const LegalAction> actions, std::span<std::int8_t> out);

// `move` is legal.
int ActionOf(const Position& position, Move move);

// The error for an action that is not legal carries its MoveRefusal.
absl::StatusOr<Move> MoveOfAction(const Position& position, std::int64_t action);

// 1 for a win, and 0 for an even share. The sides' rewards add up to 0.
float RewardOf(const GameResult& result, Seat seat, const Rules& rules);

}  // namespace starhop::python
