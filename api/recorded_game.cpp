#include "api/recorded_game.h"

#include <utility>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"
#include "engine/other_seating.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_writer.h"

namespace starhop::api {
namespace {

absl::Status GameIsOver() {
  return WithRefusal(Invalid("the game is over"), {MoveRefusal::Code::kGameOver});
}

absl::StatusOr<Position> StartOf(const NamedRules& named, const std::optional<std::string>& fen) {
  Rules rules;
  for (const auto& [name, value] : named) STARHOP_RETURN_IF_ERROR(SetRule(rules, name, value));
  if (!fen) {
    STARHOP_RETURN_IF_ERROR(CheckRules(rules));
    return Position(rules);
  }
  absl::StatusOr<Position> start = ParseFen(*fen, rules);
  STARHOP_RETURN_IF_ERROR(start.status());
  STARHOP_RETURN_IF_ERROR(CheckSeating(*start));
  for (const auto& [name, value] : named) {
    const RuleOption& rule = *FindRuleOption(name);
    if (rule.get(rules) == rule.get(start->rules())) continue;
    return Invalid(rule.name, " is ", rule.ValueIn(rules), ", but the FEN has ",
                   rule.ValueIn(start->rules()));
  }
  return start;
}

}  // namespace

RecordedGame::RecordedGame(GameRecord record)
    : record_(std::move(record)), position_(record_.FinalPosition()) {}

absl::StatusOr<RecordedGame> RecordedGame::Start(const NamedRules& rules,
                                                 const std::optional<std::string>& fen) {
  const absl::StatusOr<Position> start = StartOf(rules, fen);
  STARHOP_RETURN_IF_ERROR(start.status());
  return RecordedGame(
      {.start = *start, .result = start->IsOver() ? GameResult::At(*start) : GameResult{}});
}

absl::StatusOr<std::vector<RecordedGame>> RecordedGame::AllOfPgn(absl::string_view pgn) {
  absl::StatusOr<std::vector<GameRecord>> records = ParsePgn(pgn);
  STARHOP_RETURN_IF_ERROR(records.status());
  std::vector<RecordedGame> games;
  for (GameRecord& record : *records) games.push_back(RecordedGame(std::move(record)));
  return games;
}

absl::StatusOr<RecordedGame> RecordedGame::OfPgn(absl::string_view pgn) {
  absl::StatusOr<std::vector<RecordedGame>> games = AllOfPgn(pgn);
  STARHOP_RETURN_IF_ERROR(games.status());
  if (games->size() > 1) return Invalid("the PGN holds ", games->size(), " games; expected one");
  return std::move(games->front());
}

absl::StatusOr<RecordedGame> RecordedGame::Restore(absl::string_view pgn) {
  absl::StatusOr<GameRecord> record = ParseStoredPgn(pgn);
  STARHOP_RETURN_IF_ERROR(record.status());
  return RecordedGame(*std::move(record));
}

absl::StatusOr<Position> RecordedGame::PositionInPlay() const {
  if (IsOver()) return GameIsOver();
  return position_;
}

std::optional<Seat> RecordedGame::Winner() const {
  const GameResult& result = record_.result;
  return result.kind == GameResult::Kind::kWin ? std::optional(result.seat) : std::nullopt;
}

Places RecordedGame::places() const {
  const bool ended_off_board = IsOver() && (!position_.IsOver() || record_.result.places[0] != 0);
  return ended_off_board ? record_.result.PlacesUnder(position_.rules()) : position_.places();
}

std::string RecordedGame::ResultWord() const {
  // A record of more than two seats spells results as the protocol does.
  return IsOver() ? PgnResult(record_.result, kMaxSeats) : ResultText(std::nullopt);
}

std::vector<RoutedMove> RecordedGame::LegalMoves() const {
  std::vector<RoutedMove> moves;
  if (IsOver()) return moves;
  for (const Move move : starhop::LegalMoves(position_)) moves.emplace_back(position_, move);
  return moves;
}

std::vector<RoutedMove> RecordedGame::History() const {
  std::vector<Move> moves;
  moves.reserve(record_.moves.size());
  for (const RecordedMove& recorded : record_.moves) moves.push_back(recorded.move);
  return RoutedLine(record_.start, moves);
}

std::string RecordedGame::Pgn() const { return PgnOf(record_); }

absl::Status RecordedGame::Play(absl::string_view move) {
  const absl::StatusOr<Move> read = ParseMove(position_, move);
  return read.ok() ? Play(*read) : read.status();
}

absl::Status RecordedGame::Play(Move move) {
  if (IsOver()) return GameIsOver();
  STARHOP_RETURN_IF_ERROR(CheckMove(position_, move));
  record_.moves.push_back({move});
  position_.Play(move);
  if (position_.IsOver()) record_.result = GameResult::At(position_);
  return absl::OkStatus();
}

absl::Status RecordedGame::Undo() {
  if (record_.moves.empty()) return Invalid("there is no move to take back");
  position_.Undo(record_.moves.back().move);
  record_.moves.pop_back();
  record_.result = {};
  record_.termination.clear();
  record_.reason.clear();
  return absl::OkStatus();
}

}  // namespace starhop::api
