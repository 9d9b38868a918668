// Games and positions in the shapes of docs/routes.md. None holds a secret.
#pragma once

#include <string>
#include <vector>

#include "gui/session/model/fields.h"
#include "gui/session/model/referee.h"

namespace starhop::gui {

// What only a game's live game knows.
struct LiveStatus {
  Presence presence;
  int watchers = 0;
  bool running = false;  // Whether time passes for the mover
  Sentence trouble;      // With an engine
  std::optional<std::int64_t> expires;
};

Json HolesJson();
Json RuleOptionsJson();
Json HoleNames(std::span<const Hole> holes);
Json ScoreJson(const ReportedScore& score);
Json PlayerJson(const Player& player);
Json ClockJson(const TimeControl& clock);
Json PartsJson(const Sentence& sentence);

Json ViewJson(const Position& position, bool with_moves = true);
Json StateJson(const Game& game, const LiveStatus& live, int moves_from);
Json SummaryJson(const Game& game);

}  // namespace starhop::gui
