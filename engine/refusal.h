// Why a move is against the rules, as a value.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <absl/status/status.h>

#include "engine/position.h"

namespace starhop {

struct MoveRefusal {
  enum class Code : std::uint8_t {
    kGameOver,
    kMayNotPass,
    kHasFinished,
    kNoMarble,      // `from` is empty
    kRivalsMarble,  // `from` holds a marble of `owner`
    kSameHole,
    kOccupied,       // `to` holds a marble of `owner`
    kOtherPoint,     // `to` is in a point where the mover may not rest
    kLeavesTarget,   // The move or hop from `from` to `to` does
    kCrossesTarget,  // Every way from `from` to `to` enters the target and leaves it
    kNoWay,          // No step or chain leads from `from` to `to`
    kNoJump,         // The hop of a route from `from` to `to` is no jump
  };

  Code code = Code::kGameOver;
  Hole from = kNoHole;
  Hole to = kNoHole;
  std::uint8_t owner = 0;

  bool operator==(const MoveRefusal&) const = default;
};

// None if the move is legal.
std::optional<MoveRefusal> RefusalOf(const Position& position, Move move);

// The same for a route of three holes or more, each of whose hops must be a legal jump.
std::optional<MoveRefusal> RefusalOf(const Position& position, std::span<const Hole> route);

// `error`, carrying the refusal for RefusalIn to find.
absl::Status WithRefusal(absl::Status error, const MoveRefusal& refusal);

// None for any other error, such as text that is no move at all.
std::optional<MoveRefusal> RefusalIn(const absl::Status& error);

}  // namespace starhop
