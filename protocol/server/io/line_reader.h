// Standard input as lines, in bounded memory.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

namespace starhop {

struct InputLine {
  std::string text;       // Without its line ending
  bool too_long = false;  // Then `text` is only its beginning
};

class LineReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  // None at the end of input. A line ends at CR or LF, so CRLF adds an empty one, and the last
  // line needs no ending.
  std::optional<InputLine> Next();

  bool has_buffered_input() const { return !unread_.empty(); }

 private:
  bool Refill();

  std::vector<char> buffer_ = std::vector<char>(1 << 16);
  absl::string_view unread_;
  bool ended_ = false;
};

}  // namespace starhop
