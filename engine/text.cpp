#include "engine/text.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

namespace starhop {

std::string Quoted(absl::string_view word) {
  constexpr std::size_t kLongest = 80;
  return absl::StrCat("'", absl::CHexEscape(word.substr(0, kLongest)),
                      word.size() > kLongest ? "...'" : "'");
}

std::string Alternatives(std::span<const absl::string_view> words) {
  if (words.size() < 2) return absl::StrJoin(words.begin(), words.end(), "");
  return absl::StrCat(absl::StrJoin(words.begin(), words.end() - 1, ", "), " or ", words.back());
}

std::vector<absl::string_view> SplitWords(absl::string_view line) {
  absl::ConsumePrefix(&line, "\xEF\xBB\xBF");
  return absl::StrSplit(line, absl::ByAnyChar(" \t\r\n\v\f"), absl::SkipEmpty());
}

}  // namespace starhop
