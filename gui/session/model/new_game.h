// Games and positions from the bodies of HTTP requests. All take any bytes.
#pragma once

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "gui/session/model/game.h"

namespace starhop::gui {

// A local game has started, and a room is in its lobby. Neither has an id or a maker yet, and its
// engines are unchecked.
absl::StatusOr<Game> ParseNewGame(absl::string_view body, bool room);

absl::StatusOr<Position> ParsePositionQuery(absl::string_view body);

struct Import {
  Game game;
  int games = 1;  // In the whole file
};

// From a FEN, or from game `number` of a PGN file, counting from 1.
absl::StatusOr<Import> ParseImport(absl::string_view bytes, int number);

// A local game that goes on from a position of another.
absl::StatusOr<Game> ParseCopy(absl::string_view body, const Game& original);

}  // namespace starhop::gui
