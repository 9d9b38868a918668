#include "engine/pgn_reader.h"

#include <algorithm>
#include <limits>
#include <sstream>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/notation.h"
#include "engine/pgn_notes.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "engine/typography.h"

namespace starhop {
namespace {

// Takes the tag out of `tags`, so that those left over are the ones that no field holds.
std::optional<PgnTag> Extract(std::vector<PgnTag>& tags, absl::string_view name) {
  const PgnTag* found = FindTag(tags, name);
  if (found == nullptr) return std::nullopt;
  PgnTag tag = *found;
  tags.erase(tags.begin() + (found - tags.data()));
  return tag;
}

absl::Status CheckVersion(const std::optional<PgnTag>& tag) {
  int version = 0;
  if (!tag || (absl::SimpleAtoi(Plain(tag->value), &version) && version <= kPgnVersion)) {
    return absl::OkStatus();
  }
  return InvalidLine(tag->line, "FormatVersion is ", Quoted(tag->value),
                     "; this Starhop reads up to ", kPgnVersion);
}

absl::Status ReadRules(std::vector<PgnTag>& tags, Rules& rules) {
  const std::optional<PgnTag> version = Extract(tags, "FormatVersion");
  STARHOP_RETURN_IF_ERROR(CheckVersion(version));
  // Version 1 has neither rule, so there a tag such as Teams is the user's own.
  const bool is_version_1 = version && Plain(version->value) == "1";
  if (FindTag(tags, "White") != nullptr) rules.players = 2;
  for (const int players : {3, 4, 6}) {
    if (FindTag(tags, SeatTag(players - 1, players)) != nullptr) rules.players = players;
  }
  if (const std::optional<PgnTag> tag = Extract(tags, "Rules")) {
    for (const auto& [name, value] : SplitRules(Plain(tag->value))) {
      STARHOP_RETURN_IF_ERROR(OnLine(tag->line, SetRule(rules, name, value)));
    }
  }
  for (const RuleOption& option : RuleOptions()) {
    if (const PgnTag* tag = FindTag(tags, option.name); tag && option.is_newer_than_version_1) {
      Rules trial;
      if (is_version_1 || !SetRule(trial, option.name, Plain(tag->value)).ok()) continue;
    }
    if (const std::optional<PgnTag> tag = Extract(tags, option.name)) {
      STARHOP_RETURN_IF_ERROR(OnLine(tag->line, SetRule(rules, option.name, Plain(tag->value))));
    }
  }
  return absl::OkStatus();
}

absl::Status ReadStart(std::int64_t line, Rules rules, GameRecord& record) {
  STARHOP_RETURN_IF_ERROR(ReadRules(record.tags, rules));
  if (const std::optional<PgnTag> fen = Extract(record.tags, "FEN")) {
    const absl::StatusOr<Position> start = ParseFen(fen->value, rules);
    if (start.ok()) record.start = *start;
    return OnLine(fen->line, start.status());
  }
  STARHOP_RETURN_IF_ERROR(OnLine(line, CheckRules(rules)));
  record.start = Position(rules);
  return absl::OkStatus();
}

// The board, the Result tag and the last word may each give the result, and must agree.
absl::Status ReadResult(const ScannedGame& game, const Position& end, GameRecord& record) {
  if (end.IsOver()) record.result = GameResult::Of(*end.outcome());
  const PgnTag last_word = {"", game.result,
                            game.moves.empty() ? game.line : game.moves.back().line};
  for (const PgnTag& claim : {Extract(record.tags, "Result").value_or(PgnTag{}), last_word}) {
    if (claim.value.empty() || claim.value == "*" || claim.value == "?") continue;
    std::optional<GameResult> result = ParsePgnResult(claim.value, end.players());
    if (!result) {
      return InvalidLine(claim.line, Quoted(claim.value), " is not a result for ", end.players(),
                         " players; expected ",
                         end.players() == 2 ? "1-0, 0-1, 1/2-1/2" : "one like p1win, draw",
                         " or *");
    }
    // Any seat of a side stands for it.
    result = result->kind == GameResult::Kind::kForfeit
                 ? GameResult::LossOf(result->seat, end.rules())
                 : GameResult{result->kind, end.rules().SideOf(result->seat)};
    if (record.result != GameResult{} && record.result != *result) {
      return InvalidLine(claim.line, "the result is given as ", Quoted(claim.value), ", but ",
                         end.IsOver() ? "the moves give " : "the Result tag is ",
                         PgnResult(record.result, end.players()));
    }
    record.result = *result;
  }
  return absl::OkStatus();
}

// The board gives the places of a game that was played to its end, unless they were adjudicated.
absl::Status ReadPlaces(const Position& end, GameRecord& record) {
  const Rules& rules = end.rules();
  if (rules.ends_at_first_finish()) return absl::OkStatus();
  if (end.IsOver()) record.result.places = end.places();
  const std::optional<PgnTag> tag = Extract(record.tags, "Places");
  if (!tag || record.result == GameResult{}) return absl::OkStatus();
  const std::string text = Plain(tag->value);
  const std::vector<absl::string_view> words =
      absl::StrSplit(text, absl::ByAnyChar(" \t,"), absl::SkipEmpty());
  Places places{};
  bool fits = std::ssize(words) == rules.players;
  for (Seat seat = 0; fits && seat < rules.players; ++seat) {
    places[seat] = ParseNumber("", words[seat], 1, rules.sides()).value_or(0);
    fits = places[seat] != 0 && places[seat] == places[rules.SideOf(seat)];
  }
  const auto firsts = std::count(places.begin(), places.begin() + rules.sides(), 1);
  const bool is_win = record.result.kind == GameResult::Kind::kWin;
  if (!fits || (is_win ? firsts != 1 || places[record.result.seat] != 1 : firsts < 2)) {
    return InvalidLine(tag->line, "Places is ", Quoted(tag->value), "; expected a place from 1 to ",
                       rules.sides(),
                       " for each seat, the same for partners, that agrees with the result");
  }
  if (end.IsOver() && places != end.places() &&
      !absl::EqualsIgnoreCase(record.termination, kAdjudication)) {
    return InvalidLine(tag->line, "Places is ", Quoted(tag->value), ", but the moves give ",
                       PlacesText(end.places(), rules.players));
  }
  record.result.places = places;
  return absl::OkStatus();
}

absl::StatusOr<GameRecord> ReadGame(const ScannedGame& game, const Rules& rules) {
  STARHOP_RETURN_IF_ERROR(game.status);
  GameRecord record;
  record.tags = game.tags;
  STARHOP_RETURN_IF_ERROR(ReadStart(game.line, rules, record));

  const auto value_of = [&](absl::string_view name) {
    return Extract(record.tags, name).value_or(PgnTag{}).value;
  };
  for (const char* implied : {"Variant", "SetUp", "PlyCount"}) Extract(record.tags, implied);
  record.termination = value_of("Termination");
  record.reason = value_of("Reason");
  for (Seat seat = 0; seat < record.start.players(); ++seat) {
    record.names[seat] = value_of(SeatTag(seat, record.start.players()));
    if (record.names[seat].empty()) record.names[seat] = value_of(SeatTag(seat, kMaxSeats));
  }

  record.comments = ReadIntroduction(game.notes);
  Position position = record.start;
  for (const ScannedMove& scanned : game.moves) {
    const absl::StatusOr<Move> move = ParseMove(position, scanned.text);
    STARHOP_RETURN_IF_ERROR(OnLine(scanned.line, move.status()));
    record.moves.push_back({*move});
    ReadNotes(scanned.notes, position, record.moves.back());
    position.Play(*move);
  }
  STARHOP_RETURN_IF_ERROR(ReadResult(game, position, record));
  STARHOP_RETURN_IF_ERROR(ReadPlaces(position, record));
  return record;
}

absl::Status NoGame() {
  return Invalid("there is no game; expected tags, or moves as in 1. c1-e5");
}

}  // namespace

absl::StatusOr<GameRecord> RecordOf(const ScannedGame& game, const Rules& rules) {
  absl::StatusOr<GameRecord> record = ReadGame(game, rules);
  // Routes, numbers and escapes make a game longer, though never by this factor.
  constexpr std::size_t kMostGrowth = 128;
  if (record.ok() && game.size > PgnLimits{}.game / kMostGrowth) {
    STARHOP_RETURN_IF_ERROR(OnLine(game.line, CheckPgnSize(PgnOf(*record))));
  }
  return record;
}

absl::StatusOr<std::vector<GameRecord>> ParsePgn(absl::string_view text, const Rules& rules) {
  std::istringstream in{std::string(text)};
  PgnScanner scanner(BytesOf(in), rules);
  std::vector<GameRecord> records;
  while (const std::optional<ScannedGame> game = scanner.Next()) {
    absl::StatusOr<GameRecord> record = RecordOf(*game, rules);
    STARHOP_RETURN_IF_ERROR(record.status());
    records.push_back(*std::move(record));
  }
  if (records.empty()) return NoGame();
  return records;
}

absl::StatusOr<GameRecord> ParseStoredPgn(absl::string_view text) {
  constexpr std::size_t kNoLimit = std::numeric_limits<std::size_t>::max();
  std::istringstream in{std::string(text)};
  const std::optional<ScannedGame> game =
      PgnScanner(BytesOf(in), {}, {kNoLimit, kNoLimit, kNoLimit}).Next();
  return game ? ReadGame(*game, {}) : NoGame();
}

absl::Status CheckPgnSize(absl::string_view text) {
  constexpr PgnLimits kLimits;
  if (text.size() > kLimits.game) {
    return Invalid("written out, this game would pass the limit of 4 MiB");
  }
  for (const absl::string_view line : absl::StrSplit(text, '\n')) {
    if (line.size() > kLimits.line) {
      return Invalid("written out, a tag or comment would pass the limit of 1 MiB for a line");
    }
  }
  return absl::OkStatus();
}

}  // namespace starhop
