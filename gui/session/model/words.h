// What happens in a game, in words for a person.
#pragma once

#include <string>

#include "gui/session/model/game.h"
#include "gui/session/model/sentence.h"

namespace starhop::gui {

// "Ann", "Player B" or "Starhop Medium". Empty for an open seat.
std::string NameAt(const Game& game, Seat seat);
std::string EngineName(const Player& player);

// The name, with the seat's letter if another seat has it too.
std::string Addressed(const Game& game, Seat seat);

// With each seat as it is addressed.
std::string PlainText(const Game& game, const Sentence& sentence);

// "Ann resigns" from "resign", but "You resign".
Sentence Does(const Game& game, Seat seat, absl::string_view verb);

// "Ann and Cat win" for a seat's side, but "Ann wins" if she is all of it.
Sentence SideDoes(const Game& game, Seat seat, absl::string_view verb);

// "Ann resigns" or "Ann runs out of time". The seat must have an exit.
Sentence ExitSentence(const Game& game, Seat seat);

// `move` is legal in `position`.
std::string PlayedText(const Game& game, const Position& position, Move move);

// Empty unless the last round is near.
std::string LimitWarning(const Position& position);

}  // namespace starhop::gui
