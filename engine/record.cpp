#include "engine/record.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include "engine/typography.h"

namespace starhop {

// Not defaulted: clang 14 crashes on two defaulted comparisons that call each other.
bool Variation::operator==(const Variation& other) const {
  return comments == other.comments && moves == other.moves &&
         comments_after == other.comments_after;
}

bool RecordedMove::operator==(const RecordedMove&) const = default;

GameResult GameResult::Of(const Outcome& outcome) {
  return {outcome.winner ? Kind::kWin : Kind::kDraw, outcome.winner.value_or(0)};
}

GameResult GameResult::LossOf(Seat seat, int players) {
  return players == 2 ? GameResult{Kind::kWin, 1 - seat} : GameResult{Kind::kForfeit, seat};
}

int GameResult::PartsFor(Seat whom, int players) const {
  if (kind == Kind::kWin) return whom == seat ? kPoint : 0;
  if (kind == Kind::kForfeit) return whom == seat ? 0 : kPoint / (players - 1);
  return kind == Kind::kDraw ? kPoint / players : 0;
}

std::string PgnResult(GameResult result, int players) {
  using enum GameResult::Kind;
  if (result.kind == kUnfinished) return "*";
  if (result.kind == kDraw) return players == 2 ? "1/2-1/2" : "draw";
  if (players == 2) return result.PartsFor(0, players) > 0 ? "1-0" : "0-1";
  return absl::StrCat("p", result.seat + 1, result.kind == kWin ? "win" : "forfeit");
}

std::optional<GameResult> ParsePgnResult(absl::string_view text, int players) {
  using enum GameResult::Kind;
  std::string word = absl::AsciiStrToLower(Plain(text));
  std::erase(word, ' ');
  if (word == "*") return GameResult{};
  if (word == "draw" || word == "1/2-1/2") return GameResult{kDraw};
  if (players == 2 && (word == "1-0" || word == "0-1")) return GameResult{kWin, word[2] - '0'};
  if (word.size() < 2 || word[0] != 'p' || word[1] < '1' || word[1] > '0' + players) {
    return std::nullopt;
  }
  const Seat seat = word[1] - '1';
  if (word.substr(2) == "win") return GameResult{kWin, seat};
  if (word.substr(2) == "forfeit") return GameResult::LossOf(seat, players);
  return std::nullopt;
}

std::string SeatTag(Seat seat, int players) {
  if (players == 2) return seat == 0 ? "White" : "Black";
  return std::string("Seat") + SeatLetter(seat);
}

std::string RulesText(const Rules& rules) {
  return absl::StrJoin(RuleOptions(), " ", [&](std::string* out, const RuleOption& rule) {
    absl::StrAppend(out, rule.name, "=", rule.ValueIn(rules));
  });
}

const PgnTag* FindTag(std::span<const PgnTag> tags, absl::string_view name) {
  for (const PgnTag& tag : tags) {
    if (absl::EqualsIgnoreCase(tag.name, name)) return &tag;
  }
  return nullptr;
}

Position GameRecord::FinalPosition() const {
  Position position = start;
  for (const RecordedMove& played : moves) position.Play(played.move);
  return position;
}

}  // namespace starhop
