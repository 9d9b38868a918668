#include "engine/text_reader.h"

#include <bit>

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

namespace starhop {
namespace {

void AppendUtf8(int code, std::string& out) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  out += static_cast<char>(0xFF80 >> tail | code >> 6 * tail);
  for (int i = tail - 1; i >= 0; --i) out += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

bool IsUtf8(absl::string_view text) {
  constexpr int kLeastCode[] = {0, 0, 0x80, 0x800, 0x10000};  // By length
  for (std::size_t i = 0; i < text.size();) {
    const auto lead = static_cast<unsigned char>(text[i++]);
    const int length = std::countl_one(lead);
    if (length == 0) continue;
    if (length == 1 || length > 4) return false;
    int code = lead & 0x7F >> length;
    for (int more = 1; more < length; ++more) {
      if (i == text.size() || (text[i] & 0xC0) != 0x80) return false;
      code = code << 6 | (text[i++] & 0x3F);
    }
    if (code < kLeastCode[length] || code > 0x10FFFF || (code & ~0x7FF) == 0xD800) return false;
  }
  return true;
}

}  // namespace

std::string AsUtf8(absl::string_view text) {
  if (IsUtf8(text)) return std::string(text);
  std::string converted;
  for (const char byte : text) AppendUtf8(static_cast<unsigned char>(byte), converted);
  return converted;
}

TextReader::TextReader(std::istream& in) : in_(in) {
  Refill();
  if (buffer_.size() < 2) return;
  // Our formats begin with ASCII, so a zero byte gives away UTF-16 that has no mark.
  big_endian_ = absl::StartsWith(buffer_, "\xFE\xFF") || (buffer_[0] == 0 && buffer_[1] != 0);
  const bool little_endian =
      absl::StartsWith(buffer_, "\xFF\xFE") || (buffer_[0] != 0 && buffer_[1] == 0);
  if (big_endian_ || little_endian) unit_size_ = 2;
}

bool TextReader::Next(std::string& line) {
  line.clear();
  if (!status_.ok() || Peek() == kEnd) return false;
  ++line_number_;
  line_offset_ = offset_;
  bool ascii = true;
  for (int unit = Take(); unit != kEnd && unit != '\n'; unit = Take()) {
    if (unit == '\r') {
      if (Peek() == '\n') Take();
      break;
    }
    if (line.size() >= kLongestLine) {
      status_ = InvalidLine(line_number_, "it is longer than the limit of 1 MiB");
      break;
    }
    ascii = ascii && unit < 0x80;
    if (!is_utf16()) {
      line += static_cast<char>(unit);
    } else if ((unit & 0xFC00) == 0xD800 && (Peek() & 0xFC00) == 0xDC00) {
      AppendUtf8(0x10000 + ((unit & 0x3FF) << 10 | (Take() & 0x3FF)), line);
    } else {
      AppendUtf8(unit, line);
    }
  }
  // Files that were joined together have marks in the middle too.
  if (!ascii) line = absl::StrReplaceAll(AsUtf8(line), {{"\uFEFF", ""}, {"\u00A0", " "}});
  return status_.ok();
}

void TextReader::Refill() {
  buffer_.resize(1 << 14);
  in_.read(buffer_.data(), std::ssize(buffer_));
  buffer_.resize(in_.gcount());
  next_ = 0;
  if (in_.bad()) status_ = InvalidLine(line_number_ + 1, "it cannot be read");
}

int TextReader::Peek() {
  if (next_ == buffer_.size()) Refill();
  if (next_ + unit_size_ > buffer_.size()) return kEnd;
  const int first = static_cast<unsigned char>(buffer_[next_]);
  if (!is_utf16()) return first;
  const int second = static_cast<unsigned char>(buffer_[next_ + 1]);
  return big_endian_ ? first << 8 | second : second << 8 | first;
}

int TextReader::Take() {
  const int unit = Peek();
  if (unit != kEnd) {
    next_ += unit_size_;
    offset_ += static_cast<std::int64_t>(unit_size_);
  }
  return unit;
}

}  // namespace starhop
