#include "cli/terminal.h"

#include <absl/strings/str_cat.h>

#include "base/text.h"
#include "platform/console.h"

namespace starhop {

Terminal::Terminal(std::FILE* out) : out_(out), is_live_(IsAnsiTerminal(out)) {}

void Terminal::Print(absl::string_view line) {
  Draw(absl::StrCat(is_live_ ? std::string(line) : PlainAscii(line), "\n"));
}

void Terminal::ShowStatus(std::vector<std::string> lines) {
  if (!is_live_) return;
  status_ = std::move(lines);
  Draw("");
}

// The cursor rests at the start of the status, so whatever else is printed overwrites that and
// nothing above it.
void Terminal::Draw(absl::string_view above) {
  std::string text = absl::StrCat(is_live_ ? "\r\x1b[J" : "", above);
  if (!status_.empty()) {
    const int width = TerminalColumns(out_) - 1;
    for (const std::string& line : status_) {
      absl::StrAppend(&text, "\n", PlainAscii(line).substr(0, width));
    }
    absl::StrAppend(&text, "\r\x1b[", status_.size(), "A");
  }
  std::fwrite(text.data(), 1, text.size(), out_);
  std::fflush(out_);
}

}  // namespace starhop
