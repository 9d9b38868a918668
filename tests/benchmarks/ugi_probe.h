// Measurements of any UGI engine, timed from outside it.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include "tests/protocol/piped_process.h"

namespace starhop {

// One fresh process. Throws std::runtime_error if the engine fails or lacks what is asked for.
class UgiProbe {
 public:
  explicit UgiProbe(const std::vector<std::string>& command);

  double launch_milliseconds() const { return launch_milliseconds_; }

  // Whether the engine declares the option, and for a combo that choice of it.
  bool Offers(absl::string_view name, absl::string_view value) const;
  void Set(absl::string_view name, absl::string_view value);

  // These take a FEN, or nothing for the start.
  double LeavesPerSecond(absl::string_view fen);
  double NodesPerSecond(absl::string_view fen, std::chrono::milliseconds move_time);

  double StopMilliseconds();
  double PeakResidentMib() const;

 private:
  using Clock = std::chrono::steady_clock;

  void SetUp(absl::string_view fen);

  Clock::time_point launched_ = Clock::now();
  PipedProcess child_;
  std::vector<std::string> handshake_;
  double launch_milliseconds_ = 0;
};

}  // namespace starhop
