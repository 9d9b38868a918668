// How far a match has come, and those who follow it.
#pragma once

#include <cstdint>
#include <string>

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

}  // namespace starhop::match
