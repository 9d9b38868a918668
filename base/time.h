// The clocks. Every time limit is measured on Clock.
#pragma once

#include <chrono>
#include <cstdint>

namespace starhop {

using Clock = std::chrono::steady_clock;
using Instant = Clock::time_point;
using Milliseconds = std::chrono::milliseconds;

// The time of day, for dates and for what outlives the process.
inline std::int64_t UnixMillis() {
  return std::chrono::system_clock::now().time_since_epoch() / Milliseconds(1);
}

}  // namespace starhop
