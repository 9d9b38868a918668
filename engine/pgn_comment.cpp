#include "engine/pgn_comment.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "engine/typography.h"

namespace starhop {
namespace {

std::string ScoreText(ReportedScore score) {
  const char sign = score.value < 0 || (score.is_mate && score.value == 0) ? '-' : '+';
  const std::int64_t size = std::abs(std::int64_t{score.value});
  return score.is_mate ? absl::StrFormat("%cM%d", sign, size)
                       : absl::StrFormat("%c%d.%02d", sign, size / 100, size % 100);
}

// A decimal number times `scale`, if that is not negative and at most `most`.
std::optional<std::int64_t> Scaled(absl::string_view text, double scale, double most) {
  double number = 0;
  if (!absl::SimpleAtod(text, &number) || !(number >= 0 && number * scale <= most)) {
    return std::nullopt;
  }
  return std::llround(number * scale);
}

// "+0.35/12", "-M4/9", "+0.35" or "/12".
bool ReadScoreAndDepth(absl::string_view word, RecordedMove& move) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(word, absl::MaxSplits('/', 1));
  auto [score, depth_text] = parts;
  int depth = 0;
  const bool has_depth = absl::SimpleAtoi(depth_text, &depth);
  if (!has_depth && (score.empty() || score != word)) return false;
  if (!score.empty()) {
    const bool behind = absl::ConsumePrefix(&score, "-");
    if (!behind && !absl::ConsumePrefix(&score, "+") && score != "0.00") return false;
    const bool is_mate = absl::ConsumePrefix(&score, "M");
    if (!is_mate && !absl::StrContains(score, '.')) return false;
    const std::optional<std::int64_t> size = Scaled(score, is_mate ? 1 : 100, 2e9);
    if (!size) return false;
    move.score = {static_cast<int>(behind ? -*size : *size), is_mate};
  }
  if (has_depth) move.depth = depth;
  return true;
}

bool ReadFigure(absl::string_view word, RecordedMove& move) {
  if (word == "book") {
    move.from_book = true;
    return true;
  }
  if (absl::ConsumePrefix(&word, "n=")) return (move.nodes = Scaled(word, 1, 1e18)).has_value();
  if (absl::ConsumeSuffix(&word, "s")) {
    return (move.milliseconds = Scaled(word, 1000, 1e15)).has_value();
  }
  return ReadScoreAndDepth(word, move);
}

}  // namespace

std::string CommentOn(const RecordedMove& move) {
  std::string text = move.from_book ? "book " : "";
  if (move.score) text += ScoreText(*move.score);
  if (move.depth) absl::StrAppend(&text, "/", *move.depth);
  if (move.milliseconds) {
    absl::StrAppendFormat(&text, " %d.%03ds", *move.milliseconds / 1000, *move.milliseconds % 1000);
  }
  if (move.nodes) absl::StrAppend(&text, " n=", *move.nodes);
  absl::RemoveExtraAsciiWhitespace(&text);
  if (!move.comment.empty()) absl::StrAppend(&text, text.empty() ? "" : ", ", move.comment);
  return text;
}

void ReadComment(absl::string_view text, RecordedMove& move) {
  const std::pair<absl::string_view, absl::string_view> parts =
      absl::StrSplit(text, absl::MaxSplits(',', 1));
  const std::string figures = Plain(parts.first);
  const std::vector<absl::string_view> words = absl::StrSplit(figures, ' ', absl::SkipEmpty());
  RecordedMove trial;
  if (!std::ranges::all_of(words, [&](auto word) { return ReadFigure(word, trial); })) {
    move.comment = std::string(text);
    return;
  }
  for (const absl::string_view word : words) ReadFigure(word, move);
  move.comment = std::string(absl::StripTrailingAsciiWhitespace(SkipSpace(parts.second)));
}

}  // namespace starhop
