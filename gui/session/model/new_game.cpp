#include "gui/session/model/new_game.h"

#include <sstream>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/notation.h"
#include "engine/other_seating.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/text_decoder.h"
#include "gui/session/model/request.h"
#include "gui/session/model/saved_game.h"

namespace starhop::gui {
namespace {

absl::StatusOr<Position> ReadMarbles(Fields& fields, const Rules& rules) {
  std::vector<std::vector<Hole>> armies;
  for (const std::vector<std::string>& names : fields.TextLists("marbles")) {
    if (armies.size() == kMaxSeats) return Invalid("marbles has more than ", kMaxSeats, " seats");
    std::vector<Hole>& army = armies.emplace_back();
    for (const std::string& name : names) {
      const std::optional<Hole> hole = ParseHole(name);
      if (!hole) return Invalid("there is no hole ", Quoted(name));
      army.push_back(*hole);
    }
  }
  return Position::FromArmies(rules, armies, fields.Number("turn", 0, kMaxSeats - 1).value_or(0),
                              1);
}

// `players` is the number that the rest of the request implies, if any.
absl::StatusOr<Position> ReadPosition(Fields& fields, std::optional<int> players) {
  Rules rules;
  for (const auto& [name, value] : fields.Values("rules")) {
    STARHOP_RETURN_IF_ERROR(SetRule(rules, name, value));
  }
  if (fields.Has("players")) {
    players = std::clamp<std::int64_t>(fields.WholeNumber("players").value_or(0), 0, 7);
    if (std::ranges::count(kPlayerCounts, *players) == 0) {
      return Invalid("players must be 2, 3, 4 or 6",
                     players == 5 ? ": with five, one seat would have nobody opposite" : "");
    }
  }
  rules.players = players.value_or(rules.players);
  if (fields.Has("marbles")) return ReadMarbles(fields, rules);
  if (const std::optional<std::string> fen = fields.Text("fen")) {
    absl::StatusOr<Position> position = ParseFen(*fen, rules);
    if (position.ok() && players && position->players() != *players) {
      return Invalid("the FEN is for ", position->players(), " players, not ", *players);
    }
    return position;
  }
  STARHOP_RETURN_IF_ERROR(CheckRules(rules));
  return Position(rules);
}

absl::Status ReadStartAndSeats(Fields& fields, Game& game) {
  for (Fields& seat : fields.Objects("seats")) game.seats.push_back({ReadPlayer(seat)});
  const int seats = static_cast<int>(game.seats.size());
  const bool has_seats = fields.Has("seats");
  if (!has_seats && !fields.Has("fen") && !fields.Has("players")) {
    return Invalid("players is missing; expected 2, 3, 4 or 6");
  }
  const auto start = ReadPosition(fields, has_seats ? std::optional(seats) : std::nullopt);
  STARHOP_RETURN_IF_ERROR(start.status());
  STARHOP_RETURN_IF_ERROR(CheckSeating(*start));
  game.line.start = *start;
  if (has_seats && seats != game.players()) {
    return Invalid("seats has ", seats, " entries for ", game.players(), " players");
  }
  game.seats.resize(game.players(), {game.room ? Player{} : Player::Person("")});
  for (const SeatState& state : game.seats) {
    if (game.room && state.player.is_person()) {
      return Invalid("people take their own seats in a room; expected kind open or engine");
    }
    if (!game.room && state.player.is_open()) return Invalid("only a room has open seats");
  }
  return absl::OkStatus();
}

// The whole text, if it looks like a FEN.
std::optional<std::string> LoneFen(absl::string_view bytes) {
  std::istringstream in{std::string(bytes)};
  TextReader reader(Decoded(in));
  std::string text;
  for (std::string line; reader.Next(line);) absl::StrAppend(&text, line, " ");
  if (!reader.status().ok() || !LooksLikeFen(text)) return std::nullopt;
  return text;
}

absl::StatusOr<GameRecord> ChosenRecord(absl::string_view bytes, int number, int& games) {
  std::istringstream in{std::string(bytes)};
  PgnScanner scanner(Decoded(in));
  std::optional<ScannedGame> chosen;
  games = 0;
  while (std::optional<ScannedGame> game = scanner.Next()) {
    if (++games == number) chosen = std::move(game);
  }
  if (games == 0) return Invalid("there is no game; expected a FEN, tags, or moves as in 1. c1-e5");
  if (!chosen) return Invalid("there is no game ", number, "; the file has ", games);
  if (chosen->moves.size() > kMostPlies) {
    return Invalid("the game has ", chosen->moves.size(), " moves; the limit is ", kMostPlies);
  }
  return RecordOf(*chosen);
}

}  // namespace

absl::StatusOr<Game> ParseNewGame(absl::string_view body, bool room) {
  const Json json = ParseJson(body);
  absl::Status status;
  Fields fields(json, "the body", status);
  Game game{.room = room};
  fields.Fail(ReadStartAndSeats(fields, game));
  if (std::optional<Fields> clock = fields.Object("clock")) {
    clock->Need("base");
    const auto time = [&](const char* name, Milliseconds least) {
      return Milliseconds(clock->Number(name, least.count(), kLongestClock.count()).value_or(0));
    };
    game.clock = {time("base", kShortestClock), time("increment", {})};
  }
  game.allows_assist = fields.Flag("assist").value_or(false);
  STARHOP_RETURN_IF_ERROR(status);
  if (!room) game.Start();
  return game;
}

absl::StatusOr<Position> ParsePositionQuery(absl::string_view body) {
  const Json json = ParseJson(body);
  absl::Status status;
  Fields fields(json, "the body", status);
  absl::StatusOr<Position> position = ReadPosition(fields, std::nullopt);
  const std::vector<std::string> moves = fields.Texts("moves");
  STARHOP_RETURN_IF_ERROR(status);
  STARHOP_RETURN_IF_ERROR(position.status());
  if (moves.empty()) STARHOP_RETURN_IF_ERROR(CheckSeating(*position));
  if (moves.size() > kMostPlies) return Invalid("moves may have ", kMostPlies, " entries at most");
  for (const std::string& text : moves) {
    const absl::StatusOr<Move> move = ParseMove(*position, text);
    STARHOP_RETURN_IF_ERROR(move.status());
    position->Play(*move);
  }
  return position;
}

absl::StatusOr<Import> ParseImport(absl::string_view bytes, int number) {
  Import import;
  absl::StatusOr<GameRecord> record = GameRecord();
  if (const std::optional<std::string> fen = LoneFen(bytes)) {
    const absl::StatusOr<Position> start = ParseEpd(*fen);
    STARHOP_RETURN_IF_ERROR(start.status());
    if (number != 1) return Invalid("there is no game ", number, "; the text is one position");
    record->start = *start;
  } else {
    record = ChosenRecord(bytes, number, import.games);
    STARHOP_RETURN_IF_ERROR(record.status());
  }
  if (record->moves.empty()) STARHOP_RETURN_IF_ERROR(CheckSeating(record->start));
  absl::StatusOr<Game> game = GameOfRecord(*std::move(record));
  STARHOP_RETURN_IF_ERROR(game.status());
  import.game = *std::move(game);
  return import;
}

absl::StatusOr<Game> ParseCopy(absl::string_view body, const Game& original) {
  if (!original.started) return Invalid("the game has not started");
  if (!original.assist()) {
    return absl::PermissionDeniedError(
        "a room cannot be copied during play, unless the host allows analysis");
  }
  const Json json = ParseJson(body);
  absl::Status status;
  Fields fields(json, "the body", status);
  const std::int64_t ply = fields.Number("ply", 0, original.ply).value_or(original.ply);
  const bool people = fields.Flag("people").value_or(false);
  STARHOP_RETURN_IF_ERROR(status);
  return original.CopyAt(static_cast<int>(ply), people);
}

}  // namespace starhop::gui
