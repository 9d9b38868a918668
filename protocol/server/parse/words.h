// The words of a command.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/numbers.h>
#include <absl/strings/string_view.h>

#include "base/text.h"

namespace starhop {

// Views into one line, in order.
using Words = std::span<const absl::string_view>;

// The line from the first of `words` to the last, with its own spacing.
inline absl::string_view TextOf(Words words) {
  if (words.empty()) return {};
  return {words.front().data(), static_cast<std::size_t>(words.back().end() - words[0].begin())};
}

// The error for when the first of `rest`, or the lack of one, cannot follow `after`.
inline absl::Status Unexpected(Words rest, absl::string_view after, absl::string_view expected) {
  return Invalid(rest.empty() ? "nothing" : Quoted(rest[0]), " follows ", after, "; expected ",
                 expected);
}

}  // namespace starhop
