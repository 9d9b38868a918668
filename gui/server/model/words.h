// What happens in a game, in words for a person.
#pragma once

#include <string>

#include "gui/server/model/game.h"

namespace starhop::gui {

// "Ann", "Player B" or "Starhop Medium". Empty for an open seat.
std::string NameAt(const Game& game, Seat seat);
std::string EngineName(const Player& player);

// The name, with the seat's letter if another seat has it too.
std::string Addressed(const Game& game, Seat seat);

// "Ann resigns" from "resign", but "You resign".
std::string Does(const Game& game, Seat seat, absl::string_view verb);

// "Ann resigns" or "Ann runs out of time". The seat must have an exit.
std::string ExitText(const Game& game, Seat seat);

// `move` is legal in `position`.
std::string PlayedText(const Game& game, const Position& position, Move move);

std::string EndingText(const Game& game, const Ending& ending);

// Empty unless the round limit is near.
std::string LimitWarning(const Position& position);

// The game as far as it is played, with its names and result.
GameRecord RecordToExport(const Game& game);

}  // namespace starhop::gui
