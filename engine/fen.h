// A position as one line: the rows from q down to a, the seat to move, and the round.
#pragma once

#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "engine/position.h"

namespace starhop {

std::string FenOf(const Position& position);

// The marbles on the board give the players and the army size; `rules` gives the other rules.
absl::StatusOr<Position> ParseFen(absl::string_view fen, const Rules& rules = {});

}  // namespace starhop
