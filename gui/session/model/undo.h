// Where undo and redo lead in a local game: to a person's turn, if the game has a person.
#pragma once

#include <optional>

#include "gui/session/model/game.h"

namespace starhop::gui {

bool HasPerson(const Game& game);

// None if there is nothing to undo.
std::optional<int> UndoTarget(const Game& game);

// The game must have a move to redo.
int RedoTarget(const Game& game);

}  // namespace starhop::gui
