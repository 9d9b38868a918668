// Small helpers for reading users' text and saying what is wrong with it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/status/statusor.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/string_view.h>

// Returns from the calling function if `expression` gives a status that is not OK.
#define STARHOP_RETURN_IF_ERROR(expression)                     \
  do {                                                          \
    if (absl::Status failure_ = (expression); !failure_.ok()) { \
      return failure_;                                          \
    }                                                           \
  } while (false)

namespace starhop {

template <class... Parts>
absl::Status Invalid(const Parts&... parts) {
  return absl::InvalidArgumentError(absl::StrCat(parts...));
}

// A user's word as an error message can show it: quoted, short, and printable ASCII.
std::string Quoted(absl::string_view word);

// With a space for each control character, so that it is one line and cannot steer a terminal.
std::string WithoutControls(absl::string_view text);

// With U+FFFD in place of bytes that are not UTF-8.
std::string ValidUtf8(absl::string_view text);

// With a question mark for each character that is not printable ASCII.
std::string PlainAscii(absl::string_view text);

// "a, b or c".
std::string Alternatives(std::span<const absl::string_view> words);

// The error calls the number `name`.
absl::StatusOr<int> ParseNumber(absl::string_view name, absl::string_view text, int min, int max);

// The words of a line, whatever white space parts them, less a leading byte-order mark.
std::vector<absl::string_view> SplitWords(absl::string_view line);

}  // namespace starhop
