#include "tuning/learn/reporter.h"

namespace starhop {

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
