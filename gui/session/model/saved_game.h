// A game as a PGN record, and back. docs/records.md lists the tags that hold its seats and clock.
#pragma once

#include <absl/status/statusor.h>

#include "gui/session/model/game.h"

namespace starhop::gui {

// The game as far as it is played, with its names and result.
GameRecord RecordToExport(const Game& game);

// A local game at the record's end, with its engines unchecked. One that the board saved has its
// seats and clock, and is paused if it is unfinished. Any other has a person in each seat.
absl::StatusOr<Game> GameOfRecord(GameRecord record);

}  // namespace starhop::gui
