// Asks an engine's coach about a move or a whole game.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/record.h"
#include "protocol/client/engine.h"
#include "protocol/client/explanation.h"

namespace starhop::client {

// Explains the legal `move`, or else the engine's own choice, in a game that is not over. The
// engine must be idle, and started under the game's rules. Errors are those of Engine. After
// Cancelled it is idle if it is still running, and after any other it must be started again.
absl::StatusOr<Explanation> Explain(Engine& engine, const GameLine& game, std::optional<Move> move,
                                    const std::stop_token& cancel = {});

// Hears each explanation as it comes, with the index of its move.
using ReviewListener = std::function<void(int index, const Explanation&)>;

// One explanation for each move of the record, on the same terms as Explain.
absl::StatusOr<std::vector<Explanation>> ReviewGame(Engine& engine, const GameRecord& record,
                                                    const std::stop_token& cancel = {},
                                                    const ReviewListener& on_move = nullptr);

}  // namespace starhop::client
