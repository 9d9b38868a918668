// Asks the coach about one move, for Teach me and for the review.
#pragma once

#include <memory>
#include <optional>

#include "gui/server/engines/engine_pool.h"
#include "gui/session/model/game.h"
#include "protocol/client/explanation.h"

namespace starhop::gui {

Json ExplanationJson(const Position& position, const client::Explanation& explanation);

// The job that explains `move` after `ply` moves of the game, or else the engine's choice. The
// caller fills in its share and callbacks.
EngineJob ExplainJob(const Game& game, int ply, std::optional<Move> move,
                     const std::stop_token& cancel, std::shared_ptr<client::Explanation> result);

}  // namespace starhop::gui
