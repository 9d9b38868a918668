#pragma once

#include <chrono>
#include <fstream>
#include <mutex>
#include <optional>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "cli/terminal.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

// Timed lines for finding out what went wrong. Any thread may write. A log that fails stops no
// match.
class MatchLog {
 public:
  absl::Status Open(const LogSettings& settings);

  bool wants_engine_lines() const { return logs_engine_lines_ || echo_; }
  void Write(absl::string_view source, absl::string_view line);
  void WriteEngineLine(absl::string_view source, absl::string_view line);

 private:
  std::string Timed(absl::string_view source, absl::string_view line) const;

  const std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool logs_engine_lines_ = false;
  std::mutex mutex_;
  std::ofstream out_;
  std::optional<Terminal> echo_;
};

}  // namespace starhop::match
