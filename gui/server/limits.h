// The server's bounds, beside those of a game. docs/online.md states them for users.
#pragma once

#include <cstddef>

#include "gui/session/model/limits.h"

namespace starhop::gui {

inline constexpr int kMostListed = 200;  // On one page
inline constexpr std::size_t kLargestHead = 8 << 10;
inline constexpr std::size_t kLargestMessage = 4 << 10;

// Those that a flag or a test may change.
struct ServerLimits : SessionLimits {
  int connections = 8000;
  int connections_an_address = 200;

  Rate messages{20, 60};          // A socket
  Rate requests{20, 200};         // A visitor's address
  std::size_t backlog = 2 << 20;  // Bytes that a socket has yet to read

  Milliseconds request_wait{20'000};  // For a whole request, or for `hello`
  Milliseconds silence{30'000};       // A socket is pinged after half of this

  int engine_processes = 2;
  Milliseconds study_wait{5000};    // Behind bots that never stop, until it gets one turn
  Milliseconds engine_grace{5000};  // To answer `stop`
};

}  // namespace starhop::gui
