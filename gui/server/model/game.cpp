#include "gui/server/model/game.h"

#include <algorithm>

#include "engine/movegen.h"

namespace starhop::gui {

Position Game::PositionAt(int at) const {
  Position result = line.start;
  for (int i = 0; i < at; ++i) result.Play(line.moves[i].move);
  return result;
}

std::optional<Ending> Game::ending() const {
  const Position now = position();
  if (const std::optional<Outcome> outcome = now.outcome()) {
    const bool filled = outcome->cause == Outcome::Cause::kTargetFilled;
    return Ending{GameResult::Of(*outcome), filled ? Cause::kTarget : Cause::kRoundLimit};
  }
  if (line.result != GameResult{} && ply == std::ssize(line.moves)) {
    return Ending{line.result, Cause::kRecorded};
  }
  if (ply >= kMostPlies) return Ending{GameResult::Of(now.OutcomeByDistance()), Cause::kRoundLimit};
  return EndingByExits();
}

std::optional<Ending> Game::EndingByExits() const {
  std::vector<Seat> staying;
  std::optional<Seat> last;
  bool person_stays = false;
  for (Seat seat = 0; seat < players(); ++seat) {
    const Chair& chair = chairs[seat];
    if (!chair.exit) {
      staying.push_back(seat);
      person_stays |= chair.player.is_person();
    } else if (!last || chair.exit->ply >= chairs[*last].exit->ply) {
      last = seat;
    }
  }
  if (!last) return std::nullopt;
  const Cause cause = chairs[*last].exit->cause;
  if (staying.size() == 1) return Ending{{GameResult::Kind::kWin, staying[0]}, cause, *last};
  if (person_stays || !chairs[*last].player.is_person()) return std::nullopt;
  return Ending{GameResult::LossOf(*last, players()), cause, *last};
}

Phase Game::phase() const {
  if (!started) return Phase::kLobby;
  return ending() ? Phase::kOver : Phase::kPlaying;
}

Player Game::PlayerAt(Seat seat) const {
  const Chair& chair = chairs[seat];
  return chair.exit ? Player::Bot(kEasy.level) : chair.stand_in.value_or(chair.player);
}

Milliseconds Game::TimeLeft(Seat seat) const {
  const std::optional<Exit>& exit = chairs[seat].exit;
  if (exit && exit->cause == Cause::kTime) return Milliseconds(0);
  Milliseconds left = clock->base;
  for (int at = players(); at < (exit ? exit->ply : ply); ++at) {
    if (MoverAt(at) != seat) continue;
    left += clock->increment - Milliseconds(line.moves[at].milliseconds.value_or(0));
  }
  if (seat == turn() && IsTimed()) left -= spent;
  return std::max(left, Milliseconds(0));
}

void Game::Start() {
  started = true;
  BeginTurn();
}

void Game::Play(RecordedMove played) {
  Append(std::move(played));
  BeginTurn();
}

void Game::GoTo(int target) {
  for (Chair& chair : chairs) {
    if (!chair.exit || chair.exit->ply < target) continue;
    // In a room, one player's take-back must not undo another's resignation.
    chair.exit = room ? std::optional(Exit{chair.exit->cause, target}) : std::nullopt;
  }
  ply = target;
  BeginTurn();
}

void Game::Retire(Seat seat, Cause cause) {
  chairs[seat].exit = Exit{cause, ply};
  offer.reset();
}

Game Game::Rematch() const {
  Game next{.maker = maker, .room = room, .chairs = chairs, .clock = clock};
  next.line.start = line.start;
  next.host_secret = host_secret;
  next.allows_assist = allows_assist;
  std::rotate(next.chairs.begin(), next.chairs.begin() + 1, next.chairs.end());
  for (Chair& chair : next.chairs) chair.exit.reset();
  next.Start();
  return next;
}

// Playing the move that redo would have played keeps the rest of the line.
void Game::Append(RecordedMove played) {
  if (ply < std::ssize(line.moves) && line.moves[ply].move == played.move) {
    line.moves[ply].milliseconds = played.milliseconds;
  } else {
    line.moves.resize(ply);
    line.moves.push_back(std::move(played));
    line.result = {};
    line.termination.clear();
    line.reason.clear();
  }
  ++ply;
}

void Game::BeginTurn() {
  ++serial;
  spent = Milliseconds(0);
  offer.reset();
  while (!ending() && IsLegal(position(), Move::Pass())) Append({});
}

}  // namespace starhop::gui
