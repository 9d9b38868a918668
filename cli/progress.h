// How far a long job has come, and how long it has to go.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <absl/strings/string_view.h>

#include "base/time.h"

namespace starhop {

// "0:07", "12:34" or "3:04:05".
std::string DurationText(double seconds);

class Progress {
 public:
  // Work done before a resume says nothing of the rate.
  explicit Progress(std::int64_t done_before = 0, Clock::time_point start = Clock::now())
      : done_before_(done_before), start_(start) {}

  double SecondsSpent(Clock::time_point now = Clock::now()) const;

  // None until there is a rate.
  std::optional<double> SecondsLeft(std::int64_t done, std::int64_t total,
                                    Clock::time_point now = Clock::now()) const;

  // "[#####---------------] 25/100 games, 0:12 spent, 0:36 left".
  std::string Line(std::int64_t done, std::int64_t total, absl::string_view unit,
                   Clock::time_point now = Clock::now()) const;

 private:
  std::int64_t done_before_;
  Clock::time_point start_;
};

}  // namespace starhop
