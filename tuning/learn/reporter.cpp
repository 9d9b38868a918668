#include "tuning/learn/reporter.h"

#include <random>

#include <absl/strings/str_format.h>

namespace starhop {

std::uint64_t Reporter::DrawSeed() {
  const std::uint64_t seed = std::random_device()();
  // Standard output may be a list of options that a script reads.
  absl::FPrintF(stderr, "Playing with --seed %d\n", seed);
  return seed;
}

void Reporter::Begin(std::int64_t done_before) {
  terminal_.ShowStatus({});
  progress_ = Progress(done_before);
  shown_at_ = 0;
}

void Reporter::Show(std::int64_t done, std::int64_t total, absl::string_view unit) {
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
