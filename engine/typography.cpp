#include "engine/typography.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>
#include <utf8.h>

namespace starhop {
namespace {

struct Typeset {
  char32_t first;
  char32_t last;
  const char* plain;
};

constexpr Typeset kTypeset[] = {
    // Spaces, and line and paragraph separators
    {0x0085, 0x0085, " "},
    {0x00A0, 0x00A0, " "},
    {0x2000, 0x200A, " "},
    {0x2028, 0x2029, " "},
    {0x202F, 0x202F, " "},
    {0x205F, 0x205F, " "},
    {0x3000, 0x3000, " "},
    // The soft hyphen, zero-width characters and marks of direction
    {0x00AD, 0x00AD, ""},
    {0x200B, 0x200F, ""},
    {0x202A, 0x202E, ""},
    {0x2060, 0x2069, ""},
    {0xFE0E, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},
    // Hyphens, dashes, the minus sign and the arrow
    {0x2010, 0x2015, "-"},
    {0x2212, 0x2212, "-"},
    {0x2192, 0x2192, "-"},
    // Quotes, guillemets and primes
    {0x2018, 0x201B, "'"},
    {0x2032, 0x2032, "'"},
    {0x201C, 0x201F, "\""},
    {0x2033, 0x2033, "\""},
    {U'«', U'«', "\""},
    {U'»', U'»', "\""},
    // Fractions and their slashes
    {U'½', U'½', "1/2"},
    {0x2044, 0x2044, "/"},
    {0x2215, 0x2215, "/"},
    {U'…', U'…', "..."},
    {U'‼', U'‼', "!!"},
    {U'⁇', U'⁇', "??"},
    {U'⁈', U'⁈', "?!"},
    {U'⁉', U'⁉', "!?"}};

}  // namespace

std::string TakePlain(absl::string_view& text) {
  const absl::string_view start = text.substr(0, 4);
  const char* end = start.data();
  // A byte that is not UTF-8 stands for itself, as ASCII does.
  if (absl::ascii_isascii(start[0]) || utf8::find_invalid(end, end + start.size()) == end) {
    text.remove_prefix(1);
    return {start[0]};
  }
  const char32_t code = utf8::unchecked::next(end);
  text.remove_prefix(end - start.data());
  if (code >= U'！' && code <= U'ｚ') return {static_cast<char>(code - U'！' + '!')};
  for (const Typeset& typeset : kTypeset) {
    if (code >= typeset.first && code <= typeset.last) return typeset.plain;
  }
  return {start.data(), end};
}

std::string Plain(absl::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isascii)) return std::string(text);
  std::string plain;
  while (!text.empty()) plain += TakePlain(text);
  return plain;
}

char PeekPlain(absl::string_view text) {
  if (text.empty()) return 0;
  return absl::ascii_isascii(text[0]) ? text[0] : TakePlain(text)[0];
}

absl::string_view SkipSpace(absl::string_view text) {
  while (true) {
    text = absl::StripLeadingAsciiWhitespace(text);
    if (text.empty() || absl::ascii_isascii(text[0])) return text;
    absl::string_view after = text;
    if (const std::string plain = TakePlain(after); !plain.empty() && plain != " ") return text;
    text = after;
  }
}

absl::string_view SkipMailQuote(absl::string_view line) {
  while (absl::ConsumePrefix(&line, ">")) line = SkipSpace(line);
  return line;
}

}  // namespace starhop
