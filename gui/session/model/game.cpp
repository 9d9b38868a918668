#include "gui/session/model/game.h"

#include <algorithm>
#include <utility>

#include "engine/movegen.h"
#include "gui/session/model/rating.h"

namespace starhop::gui {

std::vector<Move> Game::MovesBefore(int at) const {
  std::vector<Move> played;
  for (const RecordedMove& recorded : std::span(line.moves).first(at))
    played.push_back(recorded.move);
  return played;
}

Position Game::PositionAt(int at) const {
  Position result = line.start;
  for (int i = 0; i < at; ++i) result.Play(line.moves[i].move);
  return result;
}

Phase Game::phase() const {
  if (!started) return Phase::kLobby;
  return ending() ? Phase::kOver : Phase::kPlaying;
}

std::vector<Seat> Game::SideOf(Seat seat) const {
  std::vector<Seat> side;
  for (Seat other = 0; other < players(); ++other) {
    if (rules().AreOnOneSide(other, seat)) side.push_back(other);
  }
  return side;
}

std::vector<Seat> Game::HeldWith(Seat seat) const {
  if (seats[seat].secret.empty()) return {seat};
  std::vector<Seat> held = SideOf(seat);
  std::erase_if(held, [&](Seat other) { return seats[other].secret != seats[seat].secret; });
  return held;
}

std::optional<Seat> Game::LeaverOf(Seat seat) const {
  for (const Seat member : SideOf(seat)) {
    if (seats[member].exit) return member;
  }
  return std::nullopt;
}

std::optional<Exit> Game::ExitOf(Seat seat) const {
  return seats[LeaverOf(seat).value_or(seat)].exit;
}

Player Game::PlayerAt(Seat seat) const {
  const SeatState& state = seats[seat];
  return ExitOf(seat) ? Player::Bot(kEasy.level) : state.stand_in.value_or(state.player);
}

bool Game::HasOnlyBotsLeft() const {
  const Position now = position();
  for (Seat seat = 0; seat < players(); ++seat) {
    if (PlayerAt(seat).is_person() && !now.HasFinished(seat)) return false;
  }
  return true;
}

Milliseconds Game::TimeLeft(Seat seat) const {
  const std::optional<Exit> exit = ExitOf(seat);
  if (seats[seat].exit && exit->cause == Cause::kTime) return Milliseconds(0);
  Milliseconds left = clock->base;
  for (int at = players(); at < (exit ? exit->ply : ply); ++at) {
    // The clock of a finished seat stands still.
    const bool is_idle = line.moves[at].move.is_pass() && !rules().ends_at_first_finish();
    if (MoverAt(at) != seat || is_idle) continue;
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
  // A person answers an offer by moving on. A bot moves whatever is being asked.
  std::optional<Offer> standing = PlayerAt(turn()).is_engine() ? offer : std::nullopt;
  Append(std::move(played));
  BeginTurn();
  if (standing && !ending()) offer = std::move(standing);
}

void Game::GoTo(int target) {
  for (SeatState& state : seats) {
    state.faults.clear();
    if (state.undone_exit && state.undone_exit->ply < target) {
      state.exit = std::exchange(state.undone_exit, std::nullopt);
    }
    if (!state.exit || state.exit->ply < target) continue;
    if (room) {
      // One player's take-back must not undo another's resignation.
      state.exit->ply = target;
    } else {
      state.undone_exit = std::exchange(state.exit, std::nullopt);
    }
  }
  ended_early = plays_out = false;
  ply = target;
  BeginTurn();
}

bool Game::Unrate(Rated why) {
  if (rated != Rated::kYes || ending()) return false;
  rated = why;
  return true;
}

void Game::Retire(Seat seat, Cause cause) {
  int order = 1;
  for (const SeatState& state : seats) {
    if (state.exit) order = std::max(order, state.exit->order + 1);
  }
  seats[seat].exit = Exit{cause, ply, order};
  seats[seat].undone_exit.reset();
  const auto is_person = [&](Seat member) { return seats[member].player.is_person(); };
  if (std::ranges::any_of(SideOf(seat), is_person) || ending()) offer.reset();
}

Game Game::Rematch(const BySeat<bool>& present) const {
  Game next{.maker = maker, .room = room, .seats = seats, .clock = clock};
  next.line.start = line.start;
  next.host_secret = host_secret;
  next.allows_assist = allows_assist;
  for (Seat seat = 0; seat < players(); ++seat) {
    SeatState& state = next.seats[seat];
    state.exit = state.undone_exit = std::nullopt;
    state.faults.clear();
    if (!room || !state.player.is_person() || present[seat]) {
      state.stand_in.reset();
    } else if (!state.stand_in) {
      state.stand_in = Player::Bot(kMedium.level);
    }
  }
  std::rotate(next.seats.begin(), next.seats.begin() + 1, next.seats.end());
  next.Start();
  BeginRating(next);
  return next;
}

Game Game::CopyAt(int at, bool people) const {
  Game copy{.line = line, .ply = ply, .started = true, .clock = people ? std::nullopt : clock};
  copy.line.result = {};
  copy.line.termination = copy.line.reason = "";
  for (const SeatState& state : seats) {
    const Player player = people ? Player::Person(state.player.name) : state.player;
    copy.seats.push_back({.player = player, .exit = people ? std::nullopt : state.exit});
  }
  copy.GoTo(at);
  return copy;
}

// Playing the move that redo would have played keeps the rest of the line.
void Game::Append(RecordedMove played) {
  const bool follows_line = ply < std::ssize(line.moves) && line.moves[ply].move == played.move;
  for (SeatState& state : seats) {
    if (!follows_line || (state.undone_exit && state.undone_exit->ply <= ply)) {
      state.undone_exit.reset();
    }
  }
  if (follows_line) {
    line.moves[ply].milliseconds = played.milliseconds;
  } else {
    loaded = std::min(loaded, ply);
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
