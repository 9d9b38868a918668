#include "engine/pgn_tag.h"

#include <algorithm>
#include <initializer_list>

#include <absl/strings/match.h>

#include "engine/typography.h"

namespace starhop {
namespace {

// What follows the closing bracket, if `text` starts with one.
std::optional<absl::string_view> AfterBracket(absl::string_view text) {
  text = SkipSpace(text);
  if (text.empty() || TakePlain(text) != "]") return std::nullopt;
  return text;
}

// `text` starts at the opening quote. People leave quotes unescaped, so only one before the bracket
// ends the value.
std::optional<std::string> TakeValue(absl::string_view& text) {
  const bool is_typeset = text[0] != '"';
  absl::string_view rest = text;
  const std::string quote = TakePlain(rest);
  std::string value;
  // Between straight quotes, a typeset one ends the value only if no straight one does.
  std::optional<std::string> shorter;
  while (!rest.empty()) {
    const absl::string_view next = rest.substr(1);
    const bool is_escaped =
        rest[0] == '\\' && (absl::StartsWith(next, "\\") || absl::StartsWith(next, "\"") ||
                            (is_typeset && PeekPlain(next) == quote[0]));
    if (is_escaped) rest = next;
    const char* start = rest.data();
    if (TakePlain(rest) == quote && !is_escaped) {
      const std::optional<absl::string_view> after = AfterBracket(rest);
      if (after && (is_typeset || *start == '"')) {
        text = *after;
        return value;
      }
      if (shorter && *start == '"') break;
      if (after && !shorter) {
        text = *after;
        shorter = value;
      }
    }
    value.append(start, rest.data());
  }
  return shorter;
}

}  // namespace

std::optional<PgnTag> TakeTag(absl::string_view& text) {
  absl::string_view rest = text;
  TakePlain(rest);
  PgnTag tag;
  for (rest = SkipSpace(rest); !rest.empty();) {
    if (absl::StrContains(" \t\"]", PeekPlain(rest))) break;
    tag.name += TakePlain(rest);
  }
  rest = SkipSpace(rest);
  if (tag.name.empty() || !absl::StrContains("\"'", PeekPlain(rest))) return std::nullopt;
  std::optional<std::string> value = TakeValue(rest);
  if (!value) return std::nullopt;
  tag.value = *std::move(value);
  text = rest;
  return tag;
}

bool IsOwnTag(absl::string_view name) {
  const auto is_one_of = [](absl::string_view text, std::initializer_list<absl::string_view> all) {
    return std::ranges::any_of(all, [text](auto one) { return absl::EqualsIgnoreCase(text, one); });
  };
  constexpr std::size_t kSeatLength = 5;
  if (is_one_of(name.substr(0, kSeatLength),
                {"White", "Black", "SeatA", "SeatB", "SeatC", "SeatD", "SeatE", "SeatF"})) {
    return is_one_of(name.substr(kSeatLength), {"", "Accuracy", "TurningPoint", "Engine", "Level",
                                                "MoveTime", "Options", "Out"});
  }
  return is_one_of(
      name, {"Event", "Site",       "Date",  "Round",    "Result",       "Variant", "FormatVersion",
             "Rules", "SetUp",      "FEN",   "PlyCount", "Termination",  "Reason",  "TimeControl",
             "Coach", "GameNumber", "Match", "SPRT",     "BoardVersion", "TurnTime"});
}

}  // namespace starhop
