// Compares an engine's rules with ours, over the positions of some random games.
#pragma once

#include "tuning/match/play/compliance.h"

namespace starhop::match {

// The engine lists its moves for `query moves` or `go perft 1`. If it knows neither, only the moves
// that it plays are judged. The error says what differs in the first position where anything does.
absl::Status CheckMoves(const client::EngineSetup& setup, const Rules& rules,
                        const OnPassed& on_passed, const std::stop_token& cancel = {});

}  // namespace starhop::match
