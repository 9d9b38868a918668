#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include "engine/board.h"

namespace starhop {

// A move is its two ends, whatever the route between them.
class Move {
 public:
  // Leaves the move unset, so that a list of them costs nothing to create. `Move{}` is a pass.
  Move() = default;
  constexpr Move(Hole from, Hole to) : code_(static_cast<std::uint16_t>(from << 8 | to)) {}

  static constexpr Move Pass() { return {kNoHole, kNoHole}; }
  static constexpr Move FromCode(std::uint16_t code) {
    Move move = Pass();
    move.code_ = code;
    return move;
  }

  constexpr Hole from() const { return static_cast<Hole>(code_ >> 8); }
  constexpr Hole to() const { return static_cast<Hole>(code_); }
  constexpr std::uint16_t code() const { return code_; }
  constexpr bool is_pass() const { return code_ == 0; }

  constexpr bool operator==(const Move&) const = default;

 private:
  std::uint16_t code_;
};

// No position has more: 15 marbles, each able to reach every empty hole by long jumps.
inline constexpr int kMaxMoves = 15 * (kHoleCount - 30);

// Room for any position's moves, and for a vector store that overshoots the last of them.
using MoveBuffer = std::array<Move, kMaxMoves + 16>;

}  // namespace starhop
