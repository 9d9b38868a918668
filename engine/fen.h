// A position as one line: the rows from q down to a, the seat to move, the round, and any seats
// that have finished.
#pragma once

#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "engine/position.h"

namespace starhop {

std::string FenOf(const Position& position);

// The marbles on the board give the players and the army size; `rules` gives the other rules.
// Spaces and line breaks may fall anywhere among the rows.
absl::StatusOr<Position> ParseFen(absl::string_view fen, const Rules& rules = {});

// A FEN that may lack its round, and may end in operations (`fmvn 5; id "x";`) or a # comment.
// Without a round, `fmvn` gives it, or else it is 1.
absl::StatusOr<Position> ParseEpd(absl::string_view epd, const Rules& rules = {});

// Whether `text` starts like the rows of a FEN, right or wrong, and not like a game or a title.
bool LooksLikeFen(absl::string_view text);

}  // namespace starhop
