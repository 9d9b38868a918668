// When a game is deleted for its age. The store says the same in SQL.
#pragma once

#include <cstdint>
#include <optional>

#include "gui/session/model/game.h"

namespace starhop::gui {

// Unless the game changes before then. None if it stays, as the owner's local games always do.
std::optional<std::int64_t> ExpiryOf(const Game& game, const Lifetimes& lifetimes);

}  // namespace starhop::gui
