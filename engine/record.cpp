#include "engine/record.h"

#include <algorithm>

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

GameResult GameResult::At(const Position& end) {
  GameResult result = Of(end.outcome().value_or(end.OutcomeByDistance()));
  if (!end.rules().ends_at_first_finish())
    result.places = end.IsOver() ? end.places() : end.PlacesByDistance();
  return result;
}

GameResult GameResult::LossOf(Seat seat, const Rules& rules) {
  const Seat side = rules.SideOf(seat);
  return rules.sides() == 2 ? GameResult{Kind::kWin, 1 - side} : GameResult{Kind::kForfeit, side};
}

GameResult GameResult::ForfeitAt(const Position& position, Seat seat) {
  const Rules& rules = position.rules();
  GameResult result = LossOf(seat, rules);
  if (rules.ends_at_first_finish()) return result;
  const std::vector<Seat> finished = position.FinishedSides();
  result.places = position.places();
  for (Seat other = 0; other < rules.players; ++other) {
    if (result.places[other] != 0) continue;
    result.places[other] = rules.AreOnOneSide(other, seat) ? rules.sides() : finished.size() + 1;
  }
  if (finished.empty()) return result;
  const Outcome outcome = position.OutcomeByDistance();
  return {Of(outcome).kind, Of(outcome).seat, result.places};
}

Places GameResult::PlacesUnder(const Rules& rules) const {
  if (places[0] != 0 || kind == Kind::kUnfinished) return places;
  Places implied{};
  for (Seat other = 0; other < rules.players; ++other) {
    const bool is_named = rules.SideOf(other) == seat;
    implied[other] = 1 + (kind == Kind::kWin ? !is_named : kind == Kind::kForfeit && is_named);
  }
  return implied;
}

int GameResult::PartsFor(Seat whom, const Rules& rules) const {
  const int sides = rules.sides();
  if (kind == Kind::kUnfinished) return 0;
  const Places known = PlacesUnder(rules);
  const int own = known[rules.SideOf(whom)];
  const auto others = std::span(known).first(sides);
  const auto level = static_cast<int>(std::ranges::count(others, own));
  if (!rules.has_later_places()) return own == 1 ? kPoint / level : 0;
  const auto beaten =
      static_cast<int>(std::ranges::count_if(others, [own](int place) { return place > own; }));
  return kPoint * (2 * beaten + level - 1) / (2 * (sides - 1));
}

std::string PgnResult(GameResult result, int players) {
  using enum GameResult::Kind;
  if (result.kind == kUnfinished) return "*";
  if (result.kind == kDraw) return players == 2 ? "1/2-1/2" : "draw";
  if (players == 2) return result.PartsFor(0, {}) > 0 ? "1-0" : "0-1";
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
  if (word.substr(2) == "forfeit") return GameResult::LossOf(seat, {.players = players});
  return std::nullopt;
}

std::string SeatTag(Seat seat, int players) {
  if (players == 2) return seat == 0 ? "White" : "Black";
  return std::string("Seat") + SeatLetter(seat);
}

std::string RulesText(const Rules& rules) {
  std::vector<std::string> words;
  for (const RuleOption& rule : RuleOptions()) {
    if (rule.is_newer_than_version_1 && rule.get(rules) == rule.get({})) continue;
    words.push_back(absl::StrCat(rule.name, "=", rule.ValueIn(rules)));
  }
  return absl::StrJoin(words, " ");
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
