#include "tuning/tune/terminal_reporter.h"

#include <absl/strings/str_format.h>

#include "platform/random.h"

namespace starhop {

std::uint64_t TerminalReporter::DrawSeed() {
  const std::uint64_t seed = FreshSeed();
  // Standard output may be a list of options that a script reads.
  absl::FPrintF(stderr, "Playing with --seed %d\n", seed);
  return seed;
}

void TerminalReporter::Begin(std::int64_t done_before) {
  terminal_.ShowStatus({});
  progress_ = Progress(done_before);
  shown_at_ = 0;
}

void TerminalReporter::Show(std::int64_t done, std::int64_t total, absl::string_view unit) {
  const double now = progress_.SecondsSpent();
  if (now - shown_at_ < (terminal_.is_live() ? 0.2 : 30)) return;
  shown_at_ = now;
  const std::string line = progress_.Line(done, total, unit);
  if (terminal_.is_live()) {
    terminal_.ShowStatus({line});
  } else {
    terminal_.Print(line);
  }
}

}  // namespace starhop
