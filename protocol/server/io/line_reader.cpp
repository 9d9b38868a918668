#include "protocol/server/io/line_reader.h"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "platform/console.h"

namespace starhop {

std::optional<InputLine> LineReader::Next() {
  if (!Refill()) return std::nullopt;
  // One character more tells that the line went on.
  constexpr std::size_t kKept = kLongestLine + 1;
  std::string text;
  for (bool complete = false; !complete && Refill();) {
    const std::size_t end = unread_.find_first_of("\r\n");
    complete = end != absl::string_view::npos;
    absl::StrAppend(&text, unread_.substr(0, std::min(end, kKept - text.size())));
    unread_.remove_prefix(complete ? end + 1 : unread_.size());
  }
  if (text.size() <= kLongestLine) return InputLine{.text = std::move(text)};
  constexpr std::size_t kBeginning = 40;
  return InputLine{.text = text.substr(0, kBeginning), .too_long = true};
}

bool LineReader::Refill() {
  if (unread_.empty() && !ended_) {
    unread_ = {buffer_.data(), ReadFromConsole(buffer_)};
    ended_ = unread_.empty();
  }
  return !ended_;
}

}  // namespace starhop
