// Every bound of the server. docs/online.md states them for users.
#pragma once

#include <chrono>
#include <cstddef>
#include <optional>

namespace starhop::gui {

using Milliseconds = std::chrono::milliseconds;
using Instant = std::chrono::steady_clock::time_point;

inline Instant Now() { return std::chrono::steady_clock::now(); }

inline constexpr int kLongestName = 32;  // Characters
inline constexpr int kMostPlies = 6000;
inline constexpr int kMostLines = 5;
inline constexpr int kMostListed = 200;     // On one page
inline constexpr int kHighestLevel = 1000;  // Of any engine
inline constexpr Milliseconds kShortestClock{100};
inline constexpr Milliseconds kLongestClock = std::chrono::days(1);
inline constexpr std::size_t kLargestHead = 8 << 10;
inline constexpr std::size_t kLargestBody = 256 << 10;
inline constexpr std::size_t kLargestMessage = 4 << 10;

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
struct Limits {
  int rooms = 5000;
  int visitor_games = 5000;
  int connections = 8000;
  int connections_an_address = 200;
  int watchers = 100;  // A room. Seat holders have half as many again to themselves

  Rate messages{20, 60};          // A socket
  Rate requests{20, 200};         // A visitor's address
  Rate new_games{0.1, 30};        // A visitor's address
  std::size_t backlog = 2 << 20;  // Bytes that a socket has yet to read

  Milliseconds request_wait{20'000};  // For a whole request, or for `hello`
  Milliseconds silence{30'000};       // A socket is pinged after half of this

  Milliseconds absence{30'000};  // Until a room goes on without somebody who is away

  Lifetimes lifetimes;
  Milliseconds sweep_interval = std::chrono::minutes(1);

  int engine_processes = 2;
  Milliseconds study_wait{5000};  // Behind bots that never stop, until it gets one turn
  Milliseconds bot_delay{600};
  Milliseconds engine_grace{5000};    // To answer `stop`
  Milliseconds engine_silence{4000};  // Until a plugged-in engine is shown as not answering
  Milliseconds analysis_time{30'000};
};

}  // namespace starhop::gui
