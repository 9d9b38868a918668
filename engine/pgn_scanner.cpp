#include "engine/pgn_scanner.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>

namespace starhop {
namespace {

constexpr char kDigits[] = "0123456789";

absl::string_view Take(absl::string_view& text, std::size_t count) {
  const absl::string_view taken = text.substr(0, count);
  text.remove_prefix(taken.size());
  return taken;
}

bool IsResult(absl::string_view word) {
  return ParsePgnResult(word, 2) || ParsePgnResult(word, kMaxSeats);
}

bool StartsWithMove(absl::string_view text) {
  const auto take_hole = [&text] {
    if (text.empty() || !absl::ascii_isalpha(Take(text, 1)[0])) return false;
    return !Take(text, text.find_first_not_of(kDigits)).empty();
  };
  if (!take_hole()) return false;
  absl::ConsumePrefix(&text, "-");
  return take_hole();
}

// Whether a line outside any game starts the moves of one that has no tags: "1.", "1 c1-e5" or
// "c1-e5".
bool StartsMoves(absl::string_view text) {
  const bool numbered = !Take(text, text.find_first_not_of(kDigits)).empty();
  text = absl::StripLeadingAsciiWhitespace(text);
  return (numbered && absl::StartsWith(text, ".")) || StartsWithMove(text);
}

// Whether `text` is a tag that stops between two of its four tokens.
bool AwaitsToken(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text.substr(1));
  const bool has_value = std::ranges::count(text, '"') > 1 && text.back() == '"';
  return has_value || text.find_first_of(" \t\"]") == text.npos;
}

// Takes `[Name "value"]` off the front of `text`.
std::optional<PgnTag> TakeTag(absl::string_view& text) {
  absl::string_view rest = absl::StripLeadingAsciiWhitespace(text.substr(1));
  PgnTag tag{.name = std::string(Take(rest, rest.find_first_of(" \t\"]")))};
  rest = absl::StripLeadingAsciiWhitespace(rest);
  if (tag.name.empty() || !absl::ConsumePrefix(&rest, "\"")) return std::nullopt;
  while (!rest.empty()) {
    char letter = Take(rest, 1)[0];
    if (letter == '\\' && (absl::StartsWith(rest, "\"") || absl::StartsWith(rest, "\\"))) {
      letter = Take(rest, 1)[0];
    } else if (letter == '"') {
      // People leave quotes unescaped, so only one before the bracket ends the value.
      absl::string_view after = absl::StripLeadingAsciiWhitespace(rest);
      if (absl::ConsumePrefix(&after, "]")) {
        text = after;
        return tag;
      }
    }
    tag.value += letter;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ScannedGame> PgnScanner::Next() {
  if (gave_up_) return std::nullopt;
  game_ = {};
  game_size_ = 0;
  variation_depth_ = 0;
  in_moves_ = false;
  while (game_.result.empty()) {
    rest_ = absl::StripLeadingAsciiWhitespace(rest_);
    if (rest_.empty()) {
      if (!NextLine()) break;
      if (absl::StartsWith(rest_, "%") || absl::StartsWith(rest_, "#")) rest_ = {};
    } else if (rest_[0] == '[') {
      if (!ScanTag()) break;
    } else if (rest_[0] == '{') {
      ScanComment();
    } else if (absl::ConsumePrefix(&rest_, ";")) {
      AddComment(Take(rest_, rest_.size()));
    } else if (game_.line == 0 && !StartsMoves(rest_)) {
      rest_ = {};
    } else if (!in_moves_ && !game_.tags.empty() &&
               game_.tags.back().line == reader_.line_number() && !StartsMoves(rest_) &&
               !IsResult(SplitWords(rest_)[0])) {
      Fail(reader_.line_number(),
           absl::StrCat(Quoted(Take(rest_, rest_.size())), " follows a tag"));
    } else {
      ScanWord();
    }
  }
  if (variation_depth_ > 0) Fail(game_.line, "this game has a ( that is never closed");
  if (game_.line == 0) return std::nullopt;
  return std::move(game_);
}

bool PgnScanner::NextLine() {
  rest_ = {};
  if (gave_up_) return false;
  if (!reader_.Next(line_)) {
    gave_up_ = !reader_.status().ok();
    if (gave_up_) Begin();
    game_.status.Update(reader_.status());
    return false;
  }
  game_size_ += line_.size() + 1;
  if (game_size_ > kLargestGame || game_.tags.size() > kMostTags) {
    Fail(reader_.line_number(), "no game ends within the limits of 4 MiB and 256 tags");
    gave_up_ = true;
    return false;
  }
  rest_ = line_;
  return true;
}

// False if the tag belongs to the next game.
bool PgnScanner::ScanTag() {
  if (in_moves_) return false;
  absl::string_view after = rest_;
  std::optional<PgnTag> tag = TakeTag(after);
  if (!tag) {
    ScanBrokenTag();
    return true;
  }
  const bool is_repeat = FindTag(game_.tags, tag->name) != nullptr;
  // A game that was cut short in its tags has no moves to mark its end.
  if ((is_repeat || !game_.status.ok()) && absl::EqualsIgnoreCase(tag->name, "Event")) return false;
  if (is_repeat) {
    Fail(reader_.line_number(), absl::StrCat("this game has a second ", Quoted(tag->name), " tag"));
  }
  Begin();
  tag->line = reader_.line_number();
  game_.tags.push_back(*std::move(tag));
  rest_ = game_.tags.size() > kMostTags ? "" : after;
  return true;
}

// A tag may go on in the next lines, and is then scanned again as one. A `[` there starts another.
void PgnScanner::ScanBrokenTag() {
  Begin();
  const std::int64_t first_line = reader_.line_number();
  const std::string start(Take(rest_, rest_.size()));
  std::string joined = start;
  for (int tokens = 1; tokens < 4 && AwaitsToken(joined) && NextLine();) {
    rest_ = absl::StripAsciiWhitespace(rest_);
    if (rest_.empty()) continue;
    if (rest_[0] == '[') break;
    absl::StrAppend(&joined, " ", Take(rest_, rest_.size()));
    ++tokens;
    if (absl::string_view whole = joined; TakeTag(whole)) {
      line_ = std::move(joined);
      rest_ = line_;
      return;
    }
  }
  Fail(first_line, absl::StrCat(Quoted(start), " is not a tag; expected [Name \"value\"]"));
}

void PgnScanner::ScanComment() {
  const std::int64_t first_line = reader_.line_number();
  rest_.remove_prefix(1);
  while (true) {
    AddComment(Take(rest_, rest_.find('}')));
    if (absl::ConsumePrefix(&rest_, "}")) return;
    if (!NextLine() || absl::StartsWith(rest_, "[Event \"")) {
      in_moves_ = true;
      return Fail(first_line, "this { is never closed");
    }
  }
}

void PgnScanner::ScanWord() {
  Begin();
  in_moves_ = true;
  if (absl::ConsumePrefix(&rest_, "(")) {
    ++variation_depth_;
    return;
  }
  if (absl::ConsumePrefix(&rest_, ")")) {
    if (variation_depth_ == 0) return Fail(reader_.line_number(), "this ) closes nothing");
    --variation_depth_;
    return;
  }
  absl::string_view word =
      Take(rest_, rest_[0] == '*' ? 1 : rest_.find_first_of(" \t\v\f{();[$*", 1));
  if (variation_depth_ > 0) return;
  if (IsResult(word)) {
    game_.result = std::string(word);
    return;
  }
  int glyph = 0;
  if (word[0] == '$' && absl::SimpleAtoi(word.substr(1), &glyph)) {
    if (!game_.moves.empty()) game_.moves.back().glyph = glyph;
    return;
  }
  const std::size_t digits = word.find_first_not_of(kDigits);
  if (digits == word.npos ? word != "0000" : word[digits] == '.') {
    Take(word, digits);
    Take(word, word.find_first_not_of('.'));
  }
  const absl::string_view move = Take(word, word.find_last_not_of("!?") + 1);
  if (!move.empty()) game_.moves.push_back({std::string(move), reader_.line_number()});
  constexpr std::array<absl::string_view, 6> kMarks = {"!", "?", "!!", "??", "!?", "?!"};
  const auto mark = std::ranges::find(kMarks, word);
  if (mark != kMarks.end() && !game_.moves.empty()) {
    game_.moves.back().glyph = static_cast<int>(mark - kMarks.begin()) + 1;
  }
}

void PgnScanner::AddComment(absl::string_view text) {
  text = absl::StripAsciiWhitespace(text);
  if (game_.moves.empty() || variation_depth_ > 0 || text.empty()) return;
  std::string& comment = game_.moves.back().comment;
  absl::StrAppend(&comment, comment.empty() ? "" : " ", text);
}

void PgnScanner::Begin() {
  if (game_.line != 0) return;
  game_.line = std::max<std::int64_t>(reader_.line_number(), 1);
  game_.offset = reader_.line_offset();
}

void PgnScanner::Fail(std::int64_t line, absl::string_view why) {
  Begin();
  game_.status.Update(InvalidLine(line, why));
}

}  // namespace starhop
