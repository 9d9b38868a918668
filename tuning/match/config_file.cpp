#include "tuning/match/config_file.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/strip.h>

#include "engine/text_reader.h"

namespace starhop::match {
namespace {

constexpr int kMostLines = 10'000;

// Quotes group words as in a shell, but a backslash is just a backslash, as paths need.
absl::StatusOr<std::vector<std::string>> SplitQuoted(absl::string_view text) {
  std::vector<std::string> words;
  while (!(text = absl::StripLeadingAsciiWhitespace(text)).empty() && text[0] != '#') {
    std::string& word = words.emplace_back();
    while (!text.empty() && !absl::ascii_isspace(text[0])) {
      const bool opens =
          text[0] == '"' || (text[0] == '\'' && (word.empty() || word.back() == '='));
      const std::size_t last = opens ? text.find(text[0], 1) : 0;
      if (last == text.npos)
        return Invalid("the quote before ", Quoted(text.substr(1)), " is never closed");
      absl::StrAppend(&word, opens ? text.substr(1, last - 1) : text.substr(0, 1));
      text.remove_prefix(last + 1);
    }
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
  const absl::string_view spelled = line.substr(0, line.find_first_of(" \t=:"));
  line = absl::StripLeadingAsciiWhitespace(line.substr(spelled.size()));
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
  TextReader reader(in);
  for (std::string text; reader.Next(text);) {
    const std::int64_t number = reader.line_number();
    if (number > kMostLines) return InvalidLine(number, "the limit is ", kMostLines, " lines");
    // Word processors curl quotes, and a command pasted from a script has backslashes.
    absl::StrReplaceAll({{"\u201C", "\""}, {"\u201D", "\""}}, &text);
    absl::StatusOr<std::vector<std::string>> words =
        WordsOf(absl::StripSuffix(absl::StripAsciiWhitespace(text), " \\"));
    if (!words.ok()) return InvalidLine(number, words.status().message());
    if (!words->empty()) lines.push_back({number, *std::move(words)});
  }
  STARHOP_RETURN_IF_ERROR(reader.status());
  return lines;
}

}  // namespace starhop::match
