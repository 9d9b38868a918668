#pragma once

#include <utility>

#include "cli/progress.h"
#include "cli/terminal.h"
#include "tuning/learn/reporter.h"

namespace starhop {

// On a terminal it redraws a progress bar. A pipe gets a line now and then.
class TerminalReporter final : public Reporter {
 public:
  TerminalReporter(Terminal& terminal, std::stop_token stop)
      : Reporter(std::move(stop)), terminal_(terminal) {}

  void Say(absl::string_view line) override { terminal_.Print(line); }
  std::uint64_t DrawSeed() override;
  void Begin(std::int64_t done_before) override;
  void Show(std::int64_t done, std::int64_t total, absl::string_view unit) override;

 private:
  Terminal& terminal_;
  Progress progress_;
  double shown_at_ = 0;
};

}  // namespace starhop
