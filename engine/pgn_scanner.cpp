#include "engine/pgn_scanner.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>

#include "engine/notation.h"
#include "engine/pgn_tag.h"
#include "engine/pgn_word.h"
#include "engine/typography.h"

namespace starhop {

PgnScanner::PgnScanner(TextSource source, const Rules& rules, const PgnLimits& limits)
    : reader_(std::move(source), limits.line),
      start_(CheckRules(rules).ok() ? rules : Rules{}),
      limits_(limits) {}

std::optional<ScannedGame> PgnScanner::Next() {
  if (gave_up_) return std::nullopt;
  game_ = {.notes = std::exchange(next_notes_, {})};
  progress_ = {};
  while (game_.result.empty() && ScanToken()) {
  }
  if (progress_.variation_depth > 0) Fail(game_.line, "this game has a ( that is never closed");
  if (!game_.result.empty()) ScanClosingComments();
  if (game_.line == 0) return std::nullopt;
  return std::move(game_);
}

bool PgnScanner::ReadLine() {
  rest_ = {};
  line_fault_ = absl::OkStatus();
  if (!reader_.NextUnchecked(line_)) return false;
  line_fault_ = OnLine(reader_.line_number(), CheckUtf8(line_));
  rest_ = line_;
  return true;
}

// Reads a line that counts towards the game's limits.
bool PgnScanner::NextLine() {
  if (gave_up_) return false;
  if (!ReadLine()) {
    gave_up_ = !reader_.status().ok();
    if (gave_up_) Begin();
    game_.status.Update(reader_.status());
    return false;
  }
  game_.size += line_.size() + 1;
  if (game_.size <= limits_.game) return true;
  Fail(reader_.line_number(), "no game ends within the limit of 4 MiB");
  rest_ = {};
  gave_up_ = true;
  return false;
}

// Deals with what only a whole line can be. False if it is blank.
bool PgnScanner::ScanLineStart() {
  in_mail_quote_ = absl::StartsWith(rest_, ">");
  rest_ = SkipMailQuote(rest_);
  const bool is_escaped = absl::StartsWith(rest_, "%") || absl::StartsWith(rest_, "#");
  rest_ = SkipSpace(rest_);
  const bool is_blank = rest_.empty();
  const bool is_title = progress_.in_moves && progress_.variation_depth == 0 && !is_blank &&
                        !is_escaped && !absl::StrContains("[{;()", PeekPlain(rest_)) &&
                        IsTitle(rest_);
  if (is_title) {
    progress_.title.Update(
        OnLine(reader_.line_number(), ParseMove(start_, Plain(TakeWord(rest_))).status()));
  }
  if (is_title || is_escaped) PassOverLine();
  if ((is_blank || is_title) && !progress_.gap) progress_.gap = Notes().size();
  return !is_blank;
}

// False at the end of the game or of the text.
bool PgnScanner::ScanToken() {
  rest_ = SkipSpace(rest_);
  const char first = PeekPlain(rest_);
  if (rest_.empty()) {
    if (!NextLine()) {
      game_.status.Update(progress_.title);
      return false;
    }
    ScanLineStart();
  } else if (first == '[') {
    return ScanTag();
  } else if (first == '{' || first == ';') {
    ScanComment();
  } else if (game_.line == 0 && !StartsMoves(rest_)) {
    PassOverLine();
  } else if (StartsNextGame()) {
    std::vector<PgnToken>& notes = Notes();
    next_notes_.assign(notes.begin() + progress_.gap.value_or(notes.size()), notes.end());
    notes.resize(notes.size() - next_notes_.size());
    return false;
  } else if (absl::string_view ahead = rest_; !progress_.in_moves && !game_.tags.empty() &&
                                              game_.tags.back().line == reader_.line_number() &&
                                              !StartsMoves(rest_) &&
                                              !PgnWord(TakeWord(ahead)).IsResult()) {
    Fail(reader_.line_number(), Quoted(std::exchange(rest_, {})) + " follows a tag");
  } else {
    ScanWord();
  }
  return true;
}

// False if the tag belongs to the next game, or is one too many.
bool PgnScanner::ScanTag() {
  if (progress_.in_moves) return false;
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
  if (game_.line == 0) {
    // These are about the file.
    std::erase_if(game_.notes,
                  [](const PgnToken& note) { return note.kind == PgnToken::Kind::kLineComment; });
  }
  Begin();
  if ((is_repeat || !IsOwnTag(tag->name)) && ++progress_.other_tags > limits_.tags) {
    Fail(reader_.line_number(), "this game has more than the limit of 256 tags of its own");
    gave_up_ = true;
    return false;
  }
  tag->line = reader_.line_number();
  game_.tags.push_back(*std::move(tag));
  rest_ = after;
  return true;
}

// A tag may go on in the next lines, and is then scanned again as one. A `[` there starts another.
void PgnScanner::ScanBrokenTag() {
  constexpr int kMostLines = 24;
  Begin();
  const std::int64_t first_line = reader_.line_number();
  const std::string start(absl::StripTrailingAsciiWhitespace(std::exchange(rest_, {})));
  std::string joined = start;
  for (int lines = 1; lines < kMostLines && !absl::EndsWith(joined, "]") && NextLine(); ++lines) {
    rest_ = SkipSpace(in_mail_quote_ ? SkipMailQuote(rest_) : rest_);
    if (rest_.empty()) continue;
    if (PeekPlain(rest_) == '[') break;
    Begin();
    absl::StrAppend(&joined, " ", absl::StripTrailingAsciiWhitespace(std::exchange(rest_, {})));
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
  const bool is_braced = TakePlain(rest_) == "{";
  std::string comment;
  while (true) {
    if (!line_fault_.ok()) Begin();
    const absl::string_view part = rest_.substr(0, is_braced ? rest_.find('}') : rest_.npos);
    rest_.remove_prefix(part.size());
    const absl::string_view text = absl::StripTrailingAsciiWhitespace(SkipSpace(part));
    absl::StrAppend(&comment, comment.empty() || text.empty() ? "" : " ", text);
    if (!is_braced || absl::ConsumePrefix(&rest_, "}")) break;
    if (!NextLine() || absl::StartsWith(rest_, "[Event \"")) {
      progress_.in_moves = true;
      // The line in hand is the next game's.
      const absl::Status next_fault = std::exchange(line_fault_, absl::OkStatus());
      Fail(first_line, "this { is never closed");
      line_fault_ = next_fault;
      return;
    }
    if (in_mail_quote_) rest_ = SkipMailQuote(rest_);
  }
  if (comment.empty()) return;
  using enum PgnToken::Kind;
  Notes().push_back({is_braced ? kComment : kLineComment, std::move(comment)});
}

// A comment just after the result, as in `1-0 {White wins}`, is still this game's.
void PgnScanner::ScanClosingComments() {
  while (game_.size <= limits_.game) {
    rest_ = SkipSpace(rest_);
    if (rest_.empty() && (!ReadLine() || !line_fault_.ok() || !ScanLineStart())) return;
    if (!absl::StartsWith(rest_, "{")) return;
    const std::size_t unread = rest_.size();
    ScanComment();
    game_.size += unread - std::min(unread, rest_.size());
  }
}

void PgnScanner::ScanWord() {
  using enum PgnToken::Kind;
  Begin();
  game_.status.Update(progress_.title);
  progress_.in_moves = true;
  progress_.gap.reset();
  if (const char first = PeekPlain(rest_); first == '(' || first == ')') {
    Notes().push_back({first == '(' ? kOpen : kClose, TakePlain(rest_)});
    if (first == ')' && progress_.variation_depth == 0) {
      return Fail(reader_.line_number(), "this ) closes nothing");
    }
    progress_.variation_depth += first == '(' ? 1 : -1;
    return;
  }
  std::string typed = TakeWord(rest_);
  PgnWord word(typed);
  // A line may break after a hyphen of a route.
  if (StartsWithHole(word.move) && word.move.back() == '-' && SkipSpace(rest_).empty() &&
      NextLine()) {
    ScanLineStart();
    if (StartsWithHole(Plain(rest_.substr(0, 8)))) {
      Begin();
      typed += TakeWord(rest_);
      word = PgnWord(typed);
    }
  }
  if (progress_.variation_depth > 0) return Notes().push_back({kWord, std::move(typed)});
  if (word.IsResult()) {
    game_.result = std::move(word.move);
    return;
  }
  if (int number = 0; absl::SimpleAtoi(word.number.substr(0, word.number.find('.')), &number)) {
    progress_.highest_number = std::max(progress_.highest_number, number);
  }
  if (!word.move.empty()) game_.moves.push_back({std::move(word.move), reader_.line_number()});
  for (const int glyph : word.glyphs) Notes().push_back({kWord, absl::StrCat("$", glyph)});
}

// Whether a game without tags begins here, though the one in hand has no result.
bool PgnScanner::StartsNextGame() {
  if (game_.moves.empty() || progress_.variation_depth > 0) return false;
  const bool is_apart = progress_.gap.has_value();
  if (!is_apart && PeekPlain(rest_) != '1') return false;
  absl::string_view ahead = rest_;
  PgnWord word(TakeWord(ahead));
  if (word.number.empty()) {
    return is_apart && game_.tags.empty() && progress_.highest_number == 0 &&
           ParseMove(start_, word.move).ok() && (!progress_.title.ok() || !CanFollow(word.move));
  }
  if (word.number != "1" && word.number != "1.") return false;
  if (word.move.empty()) word = PgnWord(TakeWord(ahead = SkipSpace(ahead)));
  if (word.number == "." && word.move.empty()) word = PgnWord(TakeWord(ahead = SkipSpace(ahead)));
  if (absl::StartsWith(word.number, "..")) return false;
  // People also write 1. before each seat's first move, and mistype 11. So one sign is not enough.
  const bool goes_back = progress_.highest_number > 1;
  if (goes_back && is_apart) return true;
  return (goes_back || is_apart || game_.tags.empty()) && ParseMove(start_, word.move).ok();
}

// Whether `move` is legal after the moves so far of a game without tags.
bool PgnScanner::CanFollow(absl::string_view move) {
  Position& position =
      progress_.position ? *progress_.position : progress_.position.emplace(start_);
  for (std::size_t& played = progress_.played; played < game_.moves.size(); ++played) {
    const absl::StatusOr<Move> earlier = ParseMove(position, game_.moves[played].text);
    if (!earlier.ok()) return false;
    position.Play(*earlier);
  }
  return ParseMove(position, move).ok();
}

std::vector<PgnToken>& PgnScanner::Notes() {
  return game_.moves.empty() ? game_.notes : game_.moves.back().notes;
}

void PgnScanner::PassOverLine() {
  if (!line_fault_.ok()) Begin();
  rest_ = {};
}

// Makes the line in hand part of the game.
void PgnScanner::Begin() {
  game_.status.Update(line_fault_);
  if (game_.line != 0) return;
  game_.line = std::max<std::int64_t>(reader_.line_number(), 1);
  game_.offset = reader_.line_offset();
  game_.size = line_.size() + 1;
  for (const PgnToken& note : game_.notes) game_.size += note.text.size();
}

void PgnScanner::Fail(std::int64_t line, absl::string_view why) {
  Begin();
  game_.status.Update(InvalidLine(line, why));
}

}  // namespace starhop
