// A game as the database holds it.
#pragma once

#include <string>

#include <absl/status/statusor.h>

#include "gui/session/model/game.h"

namespace starhop::gui {

struct GameRow {
  std::string setting;  // JSON: the seats, the clock, and how far into the line the game is
  std::string line;     // PGN
};

// An open offer is not kept. The maker and the time of the last change have columns of their own.
GameRow RowFor(const Game& game);
absl::StatusOr<Game> GameFrom(const GameRow& row);

}  // namespace starhop::gui
