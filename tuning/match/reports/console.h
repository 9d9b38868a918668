#pragma once

#include <cstdint>
#include <stop_token>
#include <string>
#include <vector>

#include "cli/progress.h"
#include "cli/terminal.h"
#include "tuning/match/results/match_state.h"

namespace starhop::match {

struct ConsoleSettings {
  // In games. Zero is never.
  int score_interval = 1;
  int rating_interval = 10;
  int outcome_interval = 0;

  bool with_fastchess_lines = false;
};

// The lines that a terminal keeps up to date below the others.
std::vector<std::string> StatusLines(const MatchState& state, const Progress& progress);

// Tells of a match as it goes: in a pipe by cutechess's lines, and on a terminal by a line a game
// above the status.
class Console : public MatchObserver {
 public:
  // Asks `stop` to stop when nobody is reading any more.
  Console(Terminal& terminal, ConsoleSettings settings, std::stop_source stop)
      : terminal_(terminal), settings_(settings), stop_(std::move(stop)) {}

  void OnNote(const std::string& note) override;
  void OnStart(const MatchState& state) override;
  void OnGameStart(std::int64_t game, const MatchState& state) override;
  void OnGameEnd(std::int64_t game, const GameRecord& record, const MatchState& state) override;
  void OnTick(const MatchState& state) override;

  // The final lines.
  void Conclude(const MatchState& state);

 private:
  void Print(const std::vector<std::string>& lines);

  Terminal& terminal_;
  ConsoleSettings settings_;
  std::stop_source stop_;
  Progress progress_;
};

}  // namespace starhop::match
