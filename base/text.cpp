#include "base/text.h"

#include <algorithm>
#include <iterator>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <utf8.h>

namespace starhop {
namespace {

// Text copied from a web page often has no-break spaces.
struct ByAnySpace {
  static absl::string_view Find(absl::string_view text, std::size_t from) {
    constexpr absl::string_view kNoBreakSpace = "\xC2\xA0";
    for (; from < text.size(); ++from) {
      if (absl::ascii_isspace(text[from])) return text.substr(from, 1);
      if (text[from] == kNoBreakSpace[0] && text.substr(from, 2) == kNoBreakSpace)
        return text.substr(from, 2);
    }
    return text.substr(text.size());
  }
};

}  // namespace

std::string Quoted(absl::string_view word) {
  constexpr std::size_t kLongest = 80;
  return absl::StrCat("'", absl::CHexEscape(word.substr(0, kLongest)),
                      word.size() > kLongest ? "...'" : "'");
}

std::string WithoutControls(absl::string_view text) {
  std::string clean(text);
  std::ranges::replace_if(clean, absl::ascii_iscntrl, ' ');
  return clean;
}

std::string ValidUtf8(absl::string_view text) {
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  return valid;
}

std::string PlainAscii(absl::string_view text) {
  std::string plain;
  for (const char byte : text) {
    const bool continues_a_character = (byte & 0xC0) == 0x80;
    if (!continues_a_character) plain += absl::ascii_isprint(byte) ? byte : '?';
  }
  return plain;
}

std::string Alternatives(std::span<const absl::string_view> words) {
  if (words.size() < 2) return absl::StrJoin(words.begin(), words.end(), "");
  return absl::StrCat(absl::StrJoin(words.begin(), words.end() - 1, ", "), " or ", words.back());
}

absl::StatusOr<int> ParseNumber(absl::string_view name, absl::string_view text, int min, int max) {
  int number = 0;
  if (absl::SimpleAtoi(text, &number) && number >= min && number <= max) return number;
  return Invalid(name, " cannot be ", Quoted(text), "; expected ", min, " to ", max);
}

std::vector<absl::string_view> SplitWords(absl::string_view line) {
  absl::ConsumePrefix(&line, "\xEF\xBB\xBF");
  return absl::StrSplit(line, ByAnySpace(), absl::SkipEmpty());
}

}  // namespace starhop
