#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include "cli/progress.h"
#include "cli/terminal.h"

namespace starhop {

// What a long job has of the outside: somewhere to say how it is going, and word that it should
// stop.
class Reporter {
 public:
  Reporter(Terminal& terminal, std::stop_token stop)
      : terminal_(terminal), stop_(std::move(stop)) {}

  void Say(absl::string_view line) { terminal_.Print(line); }

  // A fresh seed, so that a second run gives new evidence. It is printed, for repeating the run.
  std::uint64_t DrawSeed();

  void Begin(std::int64_t done_before);

  // Redraws on a terminal. A pipe gets a line now and then.
  void Show(std::int64_t done, std::int64_t total, absl::string_view unit);

  bool should_stop() const { return stop_.stop_requested(); }
  const std::stop_token& stop_token() const { return stop_; }

 private:
  Terminal& terminal_;
  std::stop_token stop_;
  Progress progress_;
  double shown_at_ = 0;
};

}  // namespace starhop
