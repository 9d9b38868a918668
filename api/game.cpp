#include "api/game.h"

#include <utility>

#include "base/text.h"
#include "engine/fen.h"

namespace starhop::api {

absl::Status Game::SetRules(const Rules& rules) {
  STARHOP_RETURN_IF_ERROR(CheckRules(rules));
  rules_ = rules;
  history_ = {};
  SetPosition(Position(rules));
  return absl::OkStatus();
}

void Game::SetPosition(const Position& position) {
  position_ = position;
  moves_.clear();
  UpdateCcpDraws();
}

absl::Status Game::SetFen(absl::string_view fen) {
  const absl::StatusOr<Position> position = ParseFen(fen, rules_);
  if (position.ok()) SetPosition(*position);
  return position.status();
}

absl::Status Game::Play(Move move) {
  STARHOP_RETURN_IF_ERROR(CheckMove(position_, move));
  Append(move);
  return absl::OkStatus();
}

absl::Status Game::PlayAll(std::span<const absl::string_view> moves, MoveReader read) {
  Game next = *this;
  for (const absl::string_view text : moves) {
    const absl::StatusOr<Move> move = read(next.position_, text);
    STARHOP_RETURN_IF_ERROR(move.status());
    next.Append(*move);
  }
  *this = std::move(next);
  return absl::OkStatus();
}

bool Game::Undo() {
  if (moves_.empty()) return false;
  position_.Undo(moves_.back());
  moves_.pop_back();
  UpdateCcpDraws();
  return true;
}

void Game::SetCcpPlyLimit(std::optional<int> plies) {
  ccp_ply_limit_ = plies;
  UpdateCcpDraws();
}

void Game::Append(Move move) {
  position_.Play(move);
  moves_.push_back(move);
  if (position_.ccp_draws()) history_.Follow(position_);
}

void Game::UpdateCcpDraws() {
  if (ccp_ply_limit_ && position_.players() == 2) {
    history_.Enter(position_, *ccp_ply_limit_);
  } else {
    position_.SetCcpDraws(nullptr);
    history_ = {};
  }
}

}  // namespace starhop::api
