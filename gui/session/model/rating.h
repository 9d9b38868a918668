// What a game tells of a person's strength and faults. The page makes a rating of it.
#pragma once

#include <optional>
#include <span>

#include "engine/review/explanation.h"
#include "gui/session/model/fields.h"
#include "gui/session/model/game.h"

namespace starhop::gui {

// The UCI_Elo that our own engine is to play at, in place of its level.
std::optional<int> RequestedElo(const Player& player);

// For a new game. It is rated if one person plays alone, from the start, against bots whose ratings
// are known.
void BeginRating(Game& game);

// Keeps the faults of a whole review. Returns whether that changed the game.
bool KeepFaults(Game& game, std::span<const Explanation> review);

// Adds `rated` and `reviewed` to a game's summary, where it has them.
void AddProgress(const Game& game, Json& summary);

}  // namespace starhop::gui
