// Lines of a text file, however it was saved.
#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <string>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "engine/text.h"

namespace starhop {

// `text` if it is valid UTF-8, and otherwise its reading as Latin-1.
std::string AsUtf8(absl::string_view text);

template <class... Parts>
absl::Status InvalidLine(std::int64_t line, const Parts&... parts) {
  return Invalid("line ", line, ": ", parts...);
}

// Reads UTF-8, UTF-16 or Latin-1 with any line ending, in bounded memory. Lines come out as UTF-8,
// without byte-order marks, and with plain spaces for no-break ones.
class TextReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  explicit TextReader(std::istream& in);

  // False at the end of the text or after a failure, which `status` tells apart.
  bool Next(std::string& line);
  const absl::Status& status() const { return status_; }

  // Of the line last read: its number from 1, and the count of bytes before it.
  std::int64_t line_number() const { return line_number_; }
  std::int64_t line_offset() const { return line_offset_; }

  bool is_utf16() const { return unit_size_ == 2; }

 private:
  static constexpr int kEnd = -1;

  void Refill();
  int Peek();
  int Take();

  std::istream& in_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::size_t unit_size_ = 1;
  bool big_endian_ = false;
  std::int64_t offset_ = 0;
  std::int64_t line_number_ = 0;
  std::int64_t line_offset_ = 0;
  absl::Status status_;
};

}  // namespace starhop
