// Holes, moves and results as text.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "engine/position.h"
#include "engine/refusal.h"

namespace starhop {

// "e7".
std::string HoleName(Hole hole);
std::optional<Hole> ParseHole(absl::string_view name);

// "a1e7", or "0000" for a pass.
std::string MoveText(Move move);

// A shortest route of a legal move, "a1-c1-e7", or "0000" for a pass.
std::string RouteText(const Position& position, Move move);

// Reads "a1e7", "a1-e7", "a1-c1-e7" or "0000" in any letter case. The move must be legal: the error
// for one that is not carries its MoveRefusal.
absl::StatusOr<Move> ParseMove(const Position& position, absl::string_view text);

// The legal move through `holes`: none for a pass, its two ends, or a whole route. `text` is how
// the user wrote it, for the error.
absl::StatusOr<Move> MoveThrough(const Position& position, std::span<const Hole> holes,
                                 absl::string_view text);

// The same error, for a move that was not given as text.
absl::Status CheckMove(const Position& position, Move move);

// "e5 is empty", and so on.
std::string RefusalText(const MoveRefusal& refusal);

// A number for each seat, as in "2 0 1".
std::string PlacesText(const Places& places, int players);

// "p1win" to "p6win", "draw", or "none" while the game goes on.
std::string ResultText(const std::optional<Outcome>& outcome);

}  // namespace starhop
