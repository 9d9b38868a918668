#include "tuning/match/cli/config_file.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/strip.h>

#include "engine/text_decoder.h"
#include "engine/typography.h"

namespace starhop::match {
namespace {

constexpr int kMostLines = 10'000;

// Takes the text up to the closing `quote`, straight or typeset.
absl::StatusOr<std::string> TakeQuoted(absl::string_view& text, const std::string& quote) {
  for (absl::string_view rest = text; !rest.empty();) {
    const absl::string_view inside = text.substr(0, text.size() - rest.size());
    const bool is_typeset = !absl::ascii_isascii(rest[0]);
    if (TakePlain(rest) != quote) continue;
    // Within a word, a typeset single quote is an apostrophe.
    if (is_typeset && quote == "'" && !rest.empty() && SkipSpace(rest).size() == rest.size())
      continue;
    text = rest;
    return absl::StrReplaceAll(inside, {{"\u00A0", " "}});
  }
  return Invalid("the quote before ", Quoted(text), " is never closed");
}

// Names and paths stay as typed, but a number may have a typeset minus sign or invisible marks.
std::string WithPlainNumber(const std::string& word) {
  const std::size_t value = word.find('=') + 1;
  const std::string plain = Plain(absl::string_view(word).substr(value));
  const bool is_number = plain.find_first_not_of("0123456789+-./:") == plain.npos;
  return Plain(absl::string_view(word).substr(0, value)) + (is_number ? plain : word.substr(value));
}

// Quotes group words as in a shell, but a backslash is just a backslash, as paths need.
absl::StatusOr<std::vector<std::string>> SplitQuoted(absl::string_view text) {
  std::vector<std::string> words;
  while (!(text = SkipSpace(text)).empty() && text[0] != '#') {
    std::string word;
    while (!text.empty() && !absl::ascii_isspace(PeekPlain(text))) {
      const char* start = text.data();
      const std::string plain = TakePlain(text);
      if (plain == "\"" || (plain == "'" && (word.empty() || word.back() == '='))) {
        const absl::StatusOr<std::string> quoted = TakeQuoted(text, plain);
        STARHOP_RETURN_IF_ERROR(quoted.status());
        word += *quoted;
      } else if (!plain.empty() || (!text.empty() && !absl::ascii_isascii(text[0]))) {
        // An invisible character stays only where it may shape the next letter.
        word.append(start, text.data());
      }
    }
    words.push_back(WithPlainNumber(word));
  }
  return words;
}

// Some people quote the whole of a value: sprt = "elo0=0 elo1=5".
bool IsListOfPairs(absl::string_view text) {
  const std::vector<absl::string_view> words = SplitWords(text);
  return words.size() > 1 && absl::StrContains(words.front(), '=') &&
         absl::StrContains(words.back(), '=');
}

// None for a line that sets nothing.
absl::StatusOr<std::vector<std::string>> WordsOf(absl::string_view line) {
  if (line.empty() || line[0] == '#' || line[0] == ';') return std::vector<std::string>{};
  if (line[0] == '{' || line[0] == '[') {
    return Invalid("this looks like JSON or a section; expected a flag a line, as in rounds = 100");
  }
  std::string spelled;
  while (!line.empty() && !absl::StrContains(" \t=:", PeekPlain(line))) spelled += TakePlain(line);
  line = SkipSpace(line);
  if (!absl::ConsumePrefix(&line, "=")) absl::ConsumePrefix(&line, ":");
  absl::StatusOr<std::vector<std::string>> words = SplitQuoted(line);
  if (words.ok() && words->size() == 1 && IsListOfPairs(words->front())) {
    words = SplitQuoted(words->front());
  }
  STARHOP_RETURN_IF_ERROR(words.status());
  const std::string name =
      absl::AsciiStrToLower(absl::StripPrefix(absl::StripPrefix(spelled, "-"), "-"));
  if (name == "version") {
    if (*words == std::vector<std::string>{"1"}) return std::vector<std::string>{};
    return Invalid("the version is ", Quoted(absl::StripAsciiWhitespace(line)),
                   "; this Starhop reads 1");
  }
  words->insert(words->begin(), absl::StrCat("-", name));
  return words;
}

}  // namespace

absl::StatusOr<std::vector<ConfigLine>> ReadConfig(std::istream& in) {
  std::vector<ConfigLine> lines;
  TextReader reader(Decoded(in));
  for (std::string text; reader.Next(text);) {
    const std::int64_t number = reader.line_number();
    if (number > kMostLines) return InvalidLine(number, "the limit is ", kMostLines, " lines");
    // A command pasted from a script has backslashes.
    absl::StatusOr<std::vector<std::string>> words =
        WordsOf(absl::StripSuffix(absl::StripAsciiWhitespace(SkipSpace(text)), " \\"));
    if (!words.ok()) return InvalidLine(number, words.status().message());
    if (!words->empty()) lines.push_back({number, *std::move(words)});
  }
  STARHOP_RETURN_IF_ERROR(reader.status());
  return lines;
}

}  // namespace starhop::match
