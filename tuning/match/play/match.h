// Runs a whole match or tournament.
#pragma once

#include <stop_token>

#include <absl/status/statusor.h>

#include "tuning/match/results/match_state.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

// Fails before the first game if the settings, an engine or a file will not do, and later only if
// a game cannot be saved, no process can be made, an engine's files change, or under `strict`.
// After `cancel`, games in progress are dropped, and the state returned is not complete.
absl::StatusOr<MatchState> RunMatch(const MatchSettings& settings,
                                    MatchObserver* observer = nullptr,
                                    const std::stop_token& cancel = {});

}  // namespace starhop::match
