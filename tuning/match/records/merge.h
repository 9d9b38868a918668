#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <string>

#include <absl/status/statusor.h>

#include "tuning/match/results/match_state.h"

namespace starhop::match {

// Counts the games of one match from the PGN files of its shards, each game once, as a single run
// would have. With `output.path` it writes them in order as one file, from which -resume can play
// any that are missing. That file replaces an old one only if no game is lost by it, or if
// `output.append` is false. Without `sprt`, the test is the one that the shards were given.
absl::StatusOr<MatchState> MergeShards(std::span<const std::string> paths,
                                       const RecordSettings& output,
                                       const std::optional<Sprt>& sprt, MatchObserver& observer,
                                       const std::stop_token& cancel = {});

}  // namespace starhop::match
