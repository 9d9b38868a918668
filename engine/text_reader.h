// Lines of UTF-8 text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <istream>
#include <string>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "base/text.h"

namespace starhop {

// If `text` is not UTF-8, says why and how to mend it. Zero bytes are refused too.
absl::Status CheckUtf8(absl::string_view text);

template <class... Parts>
absl::Status InvalidLine(std::int64_t line, const Parts&... parts) {
  return Invalid("line ", line, ": ", parts...);
}

// `status`, with the line's number before its message.
absl::Status OnLine(std::int64_t line, const absl::Status& status);

// Puts the next bytes of a text in its argument: none at the end. An error comes after those bytes.
using TextSource = std::function<absl::Status(std::string&)>;

// The bytes of `in`, which must outlive the result.
TextSource BytesOf(std::istream& in);

// Reads UTF-8 with any line ending, in bounded memory, and drops byte-order marks.
class TextReader {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;

  explicit TextReader(TextSource source, std::size_t longest_line = kLongestLine)
      : source_(std::move(source)), longest_line_(longest_line) {}
  explicit TextReader(std::istream& in) : TextReader(BytesOf(in)) {}

  // False at the end of the text or after a failure, which `status` tells apart.
  bool Next(std::string& line);
  const absl::Status& status() const { return status_; }

  // The same, for a caller that goes on past a line that fails CheckUtf8.
  bool NextUnchecked(std::string& line);

  // Of the line last read: its number from 1, and the count of bytes before it.
  std::int64_t line_number() const { return line_number_; }
  std::int64_t line_offset() const { return line_offset_; }

 private:
  bool HasBytes();
  void Advance(std::size_t count);

  TextSource source_;
  std::size_t longest_line_;
  std::string buffer_;
  std::size_t next_ = 0;
  std::int64_t offset_ = 0;
  std::int64_t line_number_ = 0;
  std::int64_t line_offset_ = 0;
  absl::Status source_status_;
  absl::Status status_;
};

}  // namespace starhop
