// All that must be read and settled before the first game: seed, openings, and earlier games.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "tuning/match/openings/opening_source.h"
#include "tuning/match/records/journal.h"
#include "tuning/match/results/match_state.h"

namespace starhop::match {

struct Preparation {
  MatchTag tag;
  MatchState state;
  OpeningSource openings;
  std::optional<Journal> journal;
  std::optional<AppendFile> epd;
  std::int64_t last_round_begun = -1;
  std::vector<std::string> notes;
};

absl::StatusOr<Preparation> Prepare(const MatchSettings& settings, EngineFiles& files,
                                    const std::stop_token& cancel);

}  // namespace starhop::match
