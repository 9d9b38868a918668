#include "gui/session/model/expiry.h"

namespace starhop::gui {

std::optional<std::int64_t> ExpiryOf(const Game& game, const Lifetimes& lifetimes) {
  if (!game.started) return game.updated + lifetimes.lobby.count();
  if (!lifetimes.game || (!game.room && game.maker == kOwner)) return std::nullopt;
  return game.updated + lifetimes.game->count();
}

}  // namespace starhop::gui
