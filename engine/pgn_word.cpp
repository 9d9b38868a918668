#include "engine/pgn_word.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>

#include "base/text.h"
#include "engine/record.h"
#include "engine/typography.h"

namespace starhop {
namespace {

constexpr char kDigits[] = "0123456789";

// The signs that stand for glyphs, each before those that it starts with.
constexpr std::pair<absl::string_view, int> kSigns[] = {
    {"!!", 3},   {"??", 4},   {"!?", 5},   {"?!", 6},  {"!", 1},   {"?", 2},   {"+/=", 14},
    {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+=", 14}, {"=+", 15}, {"+-", 18}, {"-+", 19},
    {"=", 10},   {"∞", 13},   {"⩲", 14},   {"⩱", 15},  {"±", 16},  {"∓", 17}};

absl::string_view TakePrefix(absl::string_view& text, std::size_t count) {
  const absl::string_view taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

// None unless `signs` is a mark for the move, one for the position, both or neither.
std::optional<std::vector<int>> GlyphsOf(absl::string_view signs) {
  std::vector<int> glyphs;
  while (!signs.empty()) {
    const auto* found = std::ranges::find_if(
        kSigns, [signs](const auto& sign) { return absl::StartsWith(signs, sign.first); });
    if (found == std::end(kSigns)) return std::nullopt;
    if (!glyphs.empty() && glyphs.back() >= 10) return std::nullopt;
    glyphs.push_back(found->second);
    signs.remove_prefix(found->first.size());
  }
  return glyphs;
}

absl::string_view TakeUnspaced(absl::string_view& text) {
  absl::string_view rest = text;
  if (rest.empty() || TakePlain(rest) == "*") return TakePrefix(text, text.size() - rest.size());
  while (!rest.empty() && !absl::StrContains(" \t\v\f{();[$*", PeekPlain(rest))) TakePlain(rest);
  return TakePrefix(text, text.size() - rest.size());
}

}  // namespace

std::string TakeWord(absl::string_view& text) {
  std::string word(TakeUnspaced(text));
  absl::string_view last = word;
  for (std::string part;;) {
    absl::string_view rest = SkipSpace(text);
    const std::string plain = Plain(last);
    if (!absl::EndsWith(plain, "-") && PeekPlain(rest) != '-') return word;
    // Only the first part is read, so that a long route takes linear time.
    const std::string start = Plain(absl::string_view(word).substr(0, 16));
    const absl::string_view score = absl::StripSuffix(start, "-");
    if (!StartsWithHole(PgnWord(start).move) && score != "1" && score != "0" && score != "1/2") {
      return word;
    }
    part = std::string(TakeUnspaced(rest));
    const std::string added = Plain(part);
    const absl::string_view hole = absl::StripPrefix(added, "-");
    if (added != "-" && (hole.empty() || !absl::ascii_isalnum(hole[0]))) return word;
    word += part;
    last = part;
    text = rest;
  }
}

PgnWord::PgnWord(absl::string_view typed) {
  const std::string plain = Plain(typed);
  absl::string_view word = absl::StripSuffix(plain, ",");
  if (int glyph = 0; absl::StartsWith(word, "$") && absl::SimpleAtoi(word.substr(1), &glyph)) {
    if (glyph != 0) glyphs.push_back(glyph);
    return;
  }
  const std::size_t digits = word.find_first_not_of(kDigits);
  if (digits == word.npos ? word != "0000" : word[digits] == '.') {
    number = std::string(TakePrefix(word, word.find_first_not_of('.', digits)));
  }
  absl::ConsumeSuffix(&word, ".");
  const std::size_t length =
      std::find_if(word.rbegin(), word.rend(), absl::ascii_isalnum).base() - word.begin();
  if (std::optional<std::vector<int>> signs = GlyphsOf(word.substr(length))) {
    glyphs = *std::move(signs);
    word = word.substr(0, length);
  }
  move = std::string(word);
}

bool PgnWord::IsResult() const {
  return ParsePgnResult(move, 2) || ParsePgnResult(move, kMaxSeats);
}

bool StartsWithHole(absl::string_view text) {
  return text.size() > 1 && absl::ascii_isalpha(text[0]) && absl::ascii_isdigit(text[1]);
}

bool StartsMoves(absl::string_view line) {
  const std::string plain = Plain(line.substr(0, 64));
  absl::string_view text = plain;
  const bool numbered = !TakePrefix(text, text.find_first_not_of(kDigits)).empty();
  text = absl::StripLeadingAsciiWhitespace(text);
  if (numbered && absl::StartsWith(text, ".")) return true;
  const std::string word = TakeWord(text);
  if (!StartsWithHole(word)) return false;
  text = word;
  TakePrefix(text, text.find_first_not_of(kDigits, 1));
  return StartsWithHole(absl::StripPrefix(text, "-"));
}

bool IsTitle(absl::string_view line) {
  absl::string_view rest = line;
  const PgnWord first(TakeWord(rest));
  if (!first.number.empty() || first.move.empty() || first.move == "0000" || first.IsResult()) {
    return false;
  }
  return !absl::StrContains(line, '{') &&
         std::ranges::none_of(SplitWords(Plain(line)), StartsWithHole);
}

}  // namespace starhop
