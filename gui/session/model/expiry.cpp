#include "gui/session/model/expiry.h"

namespace starhop::gui {

std::int64_t WallTime() {
  return std::chrono::system_clock::now().time_since_epoch() / Milliseconds(1);
}

std::optional<std::int64_t> ExpiryOf(const Game& game, const Lifetimes& lifetimes) {
  if (!game.started) return game.updated + lifetimes.lobby.count();
  if (!lifetimes.game || (!game.room && game.maker == kOwner)) return std::nullopt;
  return game.updated + lifetimes.game->count();
}

}  // namespace starhop::gui
