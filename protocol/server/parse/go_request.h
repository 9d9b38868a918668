// The words after `go`.
#pragma once

#include <cstdint>
#include <optional>

#include <absl/status/statusor.h>

#include "engine/position.h"
#include "protocol/server/parse/dialect.h"
#include "protocol/server/parse/words.h"
#include "search/limits.h"

namespace starhop {

// What a `go` says, whatever the position. Times are in milliseconds.
struct GoRequest {
  using Number = std::optional<std::int64_t>;

  BySeat<Number> clocks;
  BySeat<Number> increments;
  Number moves_to_go;
  Number move_time;
  Number depth;
  Number nodes;
  Number mate;
  std::optional<int> perft;
  Words search_moves;  // Views into the line
  bool ponder = false;
  bool infinite = false;  // Also when nothing else is asked

  bool HasLimit() const;
};

absl::StatusOr<GoRequest> ParseGo(Words words);

// Stands in for a malformed `go`, which is still owed a move.
GoRequest QuickGo();

// The search's time counts from this call.
absl::StatusOr<Limits> LimitsOf(const GoRequest& go, Dialect dialect, const Position& position);

}  // namespace starhop
