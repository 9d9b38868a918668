#include "cli/terminal.h"

#include <cstdlib>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace starhop {

std::string PlainAscii(absl::string_view text) {
  std::string plain;
  for (const char byte : text) {
    const bool continues_a_character = (byte & 0xC0) == 0x80;
    if (!continues_a_character) plain += absl::ascii_isprint(byte) ? byte : '?';
  }
  return plain;
}

Terminal::Terminal(std::FILE* out)
    : out_(out),
      is_live_(isatty(fileno(out)) != 0 &&
               absl::NullSafeStringView(std::getenv("TERM")) != "dumb") {}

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
    winsize window{};
    ioctl(fileno(out_), TIOCGWINSZ, &window);
    const std::size_t width = window.ws_col > 1 ? window.ws_col - 1 : 79;
    for (const std::string& line : status_) {
      absl::StrAppend(&text, "\n", PlainAscii(line).substr(0, width));
    }
    absl::StrAppend(&text, "\r\x1b[", status_.size(), "A");
  }
  std::fwrite(text.data(), 1, text.size(), out_);
  std::fflush(out_);
}

}  // namespace starhop
