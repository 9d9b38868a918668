// Local games, played with no server.
#pragma once

#include <string>

#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>
#include <nlohmann/json.hpp>

#include "engine/movegen.h"
#include "gui/session/model/ending_words.h"
#include "gui/session/model/new_game.h"
#include "gui/session/model/referee.h"
#include "gui/session/model/words.h"
#include "tests/support/files.h"

namespace starhop::gui {

inline Game Local(const std::string& body) { return ParseNewGame(body, false).value(); }
inline Game LocalFrom(const std::string& fen) { return Local(Json{{"fen", fen}}.dump()); }

inline std::string NextSecret() {
  static int count = 0;
  return absl::StrFormat("secret-%015d", ++count);
}

inline absl::Status Do(Game& game, const std::string& message) {
  Caller caller;
  return Apply(game, caller, {}, ParseMessage(message).request.value(), NextSecret).status();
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

inline std::string VersionOneWith(absl::string_view from = "", absl::string_view to = "") {
  return absl::StrReplaceAll(Contents(STARHOP_TEST_DATA "/board-v1.pgn"), {{from, to}});
}

}  // namespace starhop::gui
