#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "tuning/common/progress.h"
#include "tuning/common/terminal.h"
#include "tuning/match/match.h"

namespace starhop::match {

// In games. Zero is never.
struct Intervals {
  int score = 1;
  int rating = 10;
};

// The lines that a terminal keeps up to date below the others.
std::vector<std::string> StatusLines(const MatchState& state, const Progress& progress);

// Tells of a match as it goes: in a pipe by cutechess's lines, and on a terminal by a line a game
// above the status.
class Console : public MatchObserver {
 public:
  // Asks `stop` to stop when nobody is reading any more.
  Console(Terminal& terminal, Intervals intervals, std::stop_source stop)
      : terminal_(terminal), intervals_(intervals), stop_(std::move(stop)) {}

  void OnNote(const std::string& note) override;
  void OnStart(const MatchState& state) override;
  void OnGameStart(std::int64_t game, const MatchState& state) override;
  void OnGameEnd(std::int64_t game, const GameRecord& record, const MatchState& state) override;
  void OnTick(const MatchState& state) override;

 private:
  Terminal& terminal_;
  Intervals intervals_;
  std::stop_source stop_;
  Progress progress_;
};

}  // namespace starhop::match
