// A game with its record, as the bindings offer it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "api/routed_move.h"
#include "engine/record.h"

namespace starhop::api {

// A plain value. A call that fails changes nothing, and the error for an illegal move carries its
// MoveRefusal. A game read from PGN keeps its tags and comments, and a result such as a
// resignation: it is then over until a move is taken back.
class RecordedGame {
 public:
  // A FEN gives the players and marbles, and must agree with any that `rules` name.
  static absl::StatusOr<RecordedGame> Start(const NamedRules& rules,
                                            const std::optional<std::string>& fen);

  // Every game of the text, which has at least one.
  static absl::StatusOr<std::vector<RecordedGame>> AllOfPgn(absl::string_view pgn);

  // The text must hold exactly one.
  static absl::StatusOr<RecordedGame> OfPgn(absl::string_view pgn);

  // Of what Pgn gave, however long that is.
  static absl::StatusOr<RecordedGame> Restore(absl::string_view pgn);

  const Position& position() const { return position_; }
  const GameResult& result() const { return record_.result; }
  int plies() const { return static_cast<int>(record_.moves.size()); }
  bool IsOver() const { return record_.result.kind != GameResult::Kind::kUnfinished; }

  // The position, unless the game is over.
  absl::StatusOr<Position> PositionInPlay() const;

  // The first seat of the side that won.
  std::optional<Seat> Winner() const;
  Places places() const;

  // As `query result` gives it, or "p3forfeit" and the like.
  std::string ResultWord() const;

  std::vector<RoutedMove> LegalMoves() const;
  std::vector<RoutedMove> History() const;
  std::string Pgn() const;

  // In any form that the protocol reads.
  absl::Status Play(absl::string_view move);
  absl::Status Play(Move move);
  absl::Status Undo();

 private:
  explicit RecordedGame(GameRecord record);

  GameRecord record_;
  Position position_;
};

}  // namespace starhop::api
