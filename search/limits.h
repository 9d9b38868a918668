// What a search is asked to do, and how another thread steers it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/time.h"
#include "engine/move.h"

namespace starhop {

// The search ends at the first limit that it meets. Zero and negative limits are met at once, but
// every search still gives a legal move. With no limit it runs until it is stopped or has nothing
// left to learn.
struct Limits {
  std::optional<Milliseconds> clock;  // What the mover has left
  Milliseconds increment{0};
  std::optional<int> moves_to_go;
  std::optional<Milliseconds> move_time;
  std::optional<int> depth;
  std::optional<std::int64_t> nodes;
  std::optional<int> mate_plies;  // Ends with a win proven this near, or when none is found
  std::vector<Move> only;         // Legal moves to choose among; empty for all
  Clock::time_point start = Clock::now();
};

// Belongs to one search. Any thread may set these at any time, even before the search starts.
struct Signals {
  std::atomic<bool> stop = false;
  // While set, time limits do not end the search. Time still counts from `Limits::start`.
  std::atomic<bool> pondering = false;
  // For a host with no other thread to set them from. Each thread that searches calls it every few
  // hundred nodes. Set it before the search starts.
  std::function<void()> poll;

  bool PollStop() const {
    if (poll) poll();
    return stop;
  }
};

}  // namespace starhop
