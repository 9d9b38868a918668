#include "cli/progress.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/str_format.h>

namespace starhop {

std::string DurationText(double seconds) {
  const std::int64_t whole = std::llround(std::clamp(seconds, 0.0, 1e12));
  if (whole < 3600) return absl::StrFormat("%d:%02d", whole / 60, whole % 60);
  return absl::StrFormat("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
}

double Progress::SecondsSpent(Clock::time_point now) const {
  return std::chrono::duration<double>(now - start_).count();
}

std::optional<double> Progress::SecondsLeft(std::int64_t done, std::int64_t total,
                                            Clock::time_point now) const {
  if (done <= done_before_) return std::nullopt;
  return SecondsSpent(now) * std::max<std::int64_t>(total - done, 0) / (done - done_before_);
}

std::string Progress::Line(std::int64_t done, std::int64_t total, absl::string_view unit,
                           Clock::time_point now) const {
  constexpr int kBarWidth = 20;
  std::string bar(kBarWidth, '-');
  std::fill_n(bar.begin(), done >= total ? kBarWidth : kBarWidth * done / total, '#');
  std::string line = absl::StrFormat("[%s] %d/%d %s, %s spent", bar, done, total, unit,
                                     DurationText(SecondsSpent(now)));
  if (const std::optional<double> left = SecondsLeft(done, total, now)) {
    absl::StrAppendFormat(&line, ", %s left", DurationText(*left));
  }
  return line;
}

}  // namespace starhop
