// The routes of docs/routes.md that every host has, without their HTTP.
#pragma once

#include <memory>
#include <string>

#include "gui/session/game_registry.h"

namespace starhop::gui {

// A route's body, to be sent once `game` is stored.
struct GameAnswer {
  std::shared_ptr<LiveGame> game;
  std::string body;
};

// `more` holds the answer's other fields.
absl::StatusOr<GameAnswer> AnswerWithId(absl::StatusOr<std::shared_ptr<LiveGame>> game, Json more);

// All but `engines` and `share`, which only the host knows.
Json SetupJson(const SessionLimits& limits, const Identity& identity, absl::string_view version);

struct GameRoutes {
  absl::StatusOr<GameAnswer> NewLocalGame(absl::string_view body) const;
  absl::StatusOr<GameAnswer> Import(absl::string_view bytes, int number) const;
  absl::StatusOr<GameAnswer> Copy(const std::string& id, absl::string_view body) const;
  absl::StatusOr<GameAnswer> State(const std::string& id) const;
  absl::StatusOr<GameAnswer> Pgn(const std::string& id) const;

  GameRegistry& registry;
  const Identity& identity;
};

}  // namespace starhop::gui
