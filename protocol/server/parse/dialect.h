// Where the three dialects differ: how moves are spelled, and what a mate counts.
#pragma once

#include <cstdint>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "engine/position.h"

namespace starhop {

enum class Dialect : std::uint8_t { kUgi, kUci, kCcp };

// How every dialect writes an option's string with nothing in it.
inline constexpr char kEmptyString[] = "<empty>";

// `move` must be legal. CCP spells every move as a route, in cell numbers.
std::string SpellMove(Dialect dialect, const Position& position, Move move);
std::string SpellRoute(Dialect dialect, const Position& position, Move move);
std::string SpellHole(Dialect dialect, Hole hole);

// Hole names are read in every dialect, and cell numbers in CCP.
absl::StatusOr<Move> ReadMove(Dialect dialect, const Position& position, absl::string_view text);

// The plies in one unit of `go mate` and `score mate`: UCI counts the mover's own moves.
inline int PliesPerMateUnit(Dialect dialect, const Position& position) {
  return dialect == Dialect::kUci ? position.players() : 1;
}

}  // namespace starhop
