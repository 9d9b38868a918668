// Local games, played with no server.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "engine/movegen.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/referee.h"
#include "gui/session/model/words.h"

namespace starhop::gui {

inline Game Local(const std::string& body) { return ParseNewGame(body, false).value(); }
inline Game LocalFrom(const std::string& fen) { return Local(Json{{"fen", fen}}.dump()); }

inline absl::Status Do(Game& game, const std::string& message) {
  Caller caller;
  return Apply(game, caller, {}, ParseMessage(message).request.value()).status();
}

inline absl::Status DoMove(Game& game, const std::string& move) {
  return Do(game, Json{{"type", "move"}, {"serial", game.serial}, {"move", move}}.dump());
}

inline void Advance(Game& game, int plies, int milliseconds = 0) {
  for (int i = 0; i < plies; ++i) {
    game.Play({.move = LegalMoves(game.position()).back(), .milliseconds = milliseconds});
  }
}

inline std::string ResultIn(const Game& game) { return EndingText(game, game.ending().value()); }

}  // namespace starhop::gui
