// Runs a whole match or tournament.
#pragma once

#include <cstdint>
#include <stop_token>
#include <string>

#include <absl/status/statusor.h>

#include "engine/record.h"
#include "tuning/match/results/standings.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

struct MatchState {
  Standings standings;
  Rules rules;
  std::int64_t planned_games = 0;  // In this shard. An SPRT may need fewer
  Shard shard;

  bool reached_its_end() const {
    return standings.games() >= planned_games || (shard.count == 1 && standings.is_decided());
  }
  bool ended_on_repeats() const { return standings.only_repeats_left() && !reached_its_end(); }

  // Whether no game is left to play.
  bool is_complete() const { return reached_its_end() || standings.only_repeats_left(); }
};

// Calls come from several threads, but never two at once. Games are numbered from 0.
class MatchObserver {
 public:
  virtual ~MatchObserver() = default;

  // Something that a person should know, but that stops nothing.
  virtual void OnNote(const std::string& /*note*/) {}

  // Once the engines have started, and any earlier games have been counted.
  virtual void OnStart(const MatchState&) {}
  virtual void OnGameStart(std::int64_t /*game*/, const MatchState&) {}

  // The game is on the disk and in the standings.
  virtual void OnGameEnd(std::int64_t /*game*/, const GameRecord&, const MatchState&) {}

  // About twice a second.
  virtual void OnTick(const MatchState&) {}
};

// Fails before the first game if the settings, an engine or a file will not do, and later only if
// a game cannot be saved, no process can be made, an engine's files change, or under `strict`.
// After `cancel`, games in progress are dropped, and the state returned is not complete.
absl::StatusOr<MatchState> RunMatch(const MatchSettings& settings,
                                    MatchObserver* observer = nullptr,
                                    const std::stop_token& cancel = {});

}  // namespace starhop::match
