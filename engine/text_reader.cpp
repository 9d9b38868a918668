#include "engine/text_reader.h"

#include <algorithm>
#include <iterator>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <utf8.h>

namespace starhop {

absl::Status CheckUtf8(absl::string_view text) {
  if (absl::StrContains(text, '\0')) {
    return Invalid("it has a zero byte, so it is damaged, not text, or UTF-16 without a ",
                   "byte-order mark; save it as UTF-8");
  }
  const auto bad = utf8::find_invalid(text.begin(), text.end());
  if (bad == text.end()) return absl::OkStatus();
  return Invalid(absl::StrFormat("byte 0x%02X is not UTF-8", static_cast<unsigned char>(*bad)),
                 "; the text may be in another encoding, such as Windows-1252 or Latin-1, so ",
                 "save it as UTF-8");
}

absl::Status OnLine(std::int64_t line, const absl::Status& status) {
  return status.ok() ? status : InvalidLine(line, status.message());
}

TextSource BytesOf(std::istream& in) {
  return [&in](std::string& bytes) {
    bytes.resize(1 << 14);
    in.read(bytes.data(), std::ssize(bytes));
    bytes.resize(in.gcount());
    return in.bad() ? Invalid("it cannot be read") : absl::OkStatus();
  };
}

bool TextReader::Next(std::string& line) {
  if (!NextUnchecked(line)) return false;
  status_ = OnLine(line_number_, CheckUtf8(line));
  return status_.ok();
}

bool TextReader::NextUnchecked(std::string& line) {
  line.clear();
  if (!status_.ok() || (!HasBytes() && source_status_.ok())) return false;
  ++line_number_;
  line_offset_ = offset_;
  char ending = 0;
  while (ending == 0 && HasBytes()) {
    const absl::string_view bytes = absl::string_view(buffer_).substr(next_);
    const std::size_t length =
        std::ranges::find_if(bytes, [](char byte) { return byte == '\n' || byte == '\r'; }) -
        bytes.begin();
    line.append(bytes.data(), length);
    if (length < bytes.size()) ending = bytes[length];
    Advance(length + (ending == 0 ? 0 : 1));
    if (line.size() > longest_line_) {
      status_ = InvalidLine(line_number_, "it is longer than the limit of 1 MiB");
      return false;
    }
  }
  if (ending == 0) status_ = OnLine(line_number_, source_status_);
  if (ending == '\r' && HasBytes() && buffer_[next_] == '\n') Advance(1);
  // Files that were joined together have marks in the middle too.
  constexpr absl::string_view kByteOrderMark = "\uFEFF";
  if (absl::StartsWith(line, kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return status_.ok();
}

bool TextReader::HasBytes() {
  if (next_ == buffer_.size() && source_status_.ok()) {
    source_status_ = source_(buffer_);
    next_ = 0;
  }
  return next_ < buffer_.size();
}

void TextReader::Advance(std::size_t count) {
  next_ += count;
  offset_ += static_cast<std::int64_t>(count);
}

}  // namespace starhop
