// The bounds of games and of those who play them. docs/online.md states them for users.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

#include "base/time.h"

namespace starhop::gui {

inline constexpr int kLongestName = 32;  // Characters
inline constexpr int kMostPlies = 6000;
inline constexpr int kMostLines = 5;
inline constexpr int kHighestLevel = 1000;  // Of any engine
inline constexpr Milliseconds kShortestClock{100};
inline constexpr Milliseconds kLongestClock = std::chrono::days(1);
inline constexpr std::size_t kLargestBody = 256 << 10;

struct Rate {
  double per_second = 0;
  double burst = 0;
};

// What one bot may be asked to use.
struct Allowance {
  Milliseconds move_time;
  int hash_mib = 0;
  int threads = 0;
};

constexpr Allowance AllowanceFor(bool owner) {
  return owner ? Allowance{Milliseconds(60'000), 1024, 16} : Allowance{Milliseconds(2000), 64, 1};
}

// How long after its last change a game is deleted.
struct Lifetimes {
  Milliseconds lobby = std::chrono::days(1);  // A room that never started
  std::optional<Milliseconds> game;           // Any other room, and a visitor's local game
};

// Those that a flag or a test may change.
struct SessionLimits {
  int rooms = 5000;
  int visitor_games = 5000;
  int watchers = 100;  // A room. Seat holders have half as many again to themselves

  Rate new_games{0.1, 30};  // A visitor's address

  Milliseconds absence{30'000};  // Until a room goes on without somebody who is away

  Lifetimes lifetimes;
  Milliseconds sweep_interval = std::chrono::minutes(1);

  Milliseconds bot_delay{600};
  Milliseconds engine_silence{4000};  // Until a plugged-in engine is shown as not answering
  Milliseconds analysis_time{30'000};
  Milliseconds solve_time{6000};
};

}  // namespace starhop::gui
