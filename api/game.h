// A game in progress: its rules, its position and the moves that led there.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <absl/functional/function_ref.h>
#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "api/ccp_history.h"
#include "engine/notation.h"
#include "engine/position.h"

namespace starhop::api {

// A plain value. A call that fails changes nothing, and the error for an illegal move carries its
// MoveRefusal.
class Game {
 public:
  using MoveReader = absl::FunctionRef<absl::StatusOr<Move>(const Position&, absl::string_view)>;

  // Those of a new game. A position that was set up may have other players and marbles.
  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }

  // Since the position was last set.
  std::span<const Move> moves() const { return moves_; }

  // Starts a new game.
  absl::Status SetRules(const Rules& rules);

  void SetPosition(const Position& position);
  absl::Status SetFen(absl::string_view fen);

  absl::Status Play(Move move);
  absl::Status Play(absl::string_view move) { return PlayAll({&move, 1}); }
  absl::Status PlayAll(std::span<const absl::string_view> moves, MoveReader read = ParseMove);

  // Whether there was a move to take back.
  bool Undo();

  // With a limit, two players play with the CCP referee's draws: by repetition, and at that ply
  // unless it is 0. The position stays.
  void SetCcpPlyLimit(std::optional<int> plies);
  std::optional<int> ccp_ply_limit() const { return ccp_ply_limit_; }

 private:
  void Append(Move move);
  void UpdateCcpDraws();

  Rules rules_;
  Position position_ = Position();
  std::vector<Move> moves_;
  std::optional<int> ccp_ply_limit_;
  CcpHistory history_;
};

}  // namespace starhop::api
