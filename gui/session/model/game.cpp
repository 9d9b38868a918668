#include "gui/session/model/game.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "engine/movegen.h"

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
  if (ended_early) return Ending{ResultByDistance(now), Cause::kAgreement};
  return EndingByExits();
}

// Among the seats that are not out.
GameResult Game::ResultByDistance(const Position& now) const {
  GameResult result;
  int least = std::numeric_limits<int>::max();
  for (Seat seat = 0; seat < players(); ++seat) {
    const int distance = now.Distance(seat);
    if (seats[seat].exit || distance > least) continue;
    result = distance < least ? GameResult{GameResult::Kind::kWin, seat}
                              : GameResult{GameResult::Kind::kDraw};
    least = distance;
  }
  return result;
}

std::optional<Ending> Game::EndingByExits() const {
  std::vector<Seat> staying;
  std::optional<Seat> last;
  bool person_stays = false;
  const auto when = [&](Seat seat) {
    return std::pair(seats[seat].exit->ply, seats[seat].exit->order);
  };
  for (Seat seat = 0; seat < players(); ++seat) {
    const SeatState& state = seats[seat];
    if (!state.exit) {
      staying.push_back(seat);
      person_stays |= state.player.is_person();
    } else if (!last || when(seat) >= when(*last)) {
      last = seat;
    }
  }
  if (!last) return std::nullopt;
  const Cause cause = seats[*last].exit->cause;
  if (staying.size() == 1) return Ending{{GameResult::Kind::kWin, staying[0]}, cause, *last};
  if (person_stays || !seats[*last].player.is_person()) return std::nullopt;
  return Ending{GameResult::LossOf(*last, line.start.rules()), cause, *last};
}

Phase Game::phase() const {
  if (!started) return Phase::kLobby;
  return ending() ? Phase::kOver : Phase::kPlaying;
}

Player Game::PlayerAt(Seat seat) const {
  const SeatState& state = seats[seat];
  return state.exit ? Player::Bot(kEasy.level) : state.stand_in.value_or(state.player);
}

Milliseconds Game::TimeLeft(Seat seat) const {
  const std::optional<Exit>& exit = seats[seat].exit;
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
  // A person answers an offer by moving on. A bot moves whatever is being asked.
  std::optional<Offer> standing = PlayerAt(turn()).is_engine() ? offer : std::nullopt;
  Append(std::move(played));
  BeginTurn();
  if (standing && !ending()) offer = std::move(standing);
}

void Game::GoTo(int target) {
  for (SeatState& state : seats) {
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
  ended_early = false;
  ply = target;
  BeginTurn();
}

void Game::Retire(Seat seat, Cause cause) {
  int order = 1;
  for (const SeatState& state : seats) {
    if (state.exit) order = std::max(order, state.exit->order + 1);
  }
  seats[seat].exit = Exit{cause, ply, order};
  seats[seat].undone_exit.reset();
  if (seats[seat].player.is_person() || ending()) offer.reset();
}

Game Game::Rematch(const BySeat<bool>& present) const {
  Game next{.maker = maker, .room = room, .seats = seats, .clock = clock};
  next.line.start = line.start;
  next.host_secret = host_secret;
  next.allows_assist = allows_assist;
  for (Seat seat = 0; seat < players(); ++seat) {
    SeatState& state = next.seats[seat];
    state.exit = state.undone_exit = std::nullopt;
    if (!room || !state.player.is_person() || present[seat]) {
      state.stand_in.reset();
    } else if (!state.stand_in) {
      state.stand_in = Player::Bot(kMedium.level);
    }
  }
  std::rotate(next.seats.begin(), next.seats.begin() + 1, next.seats.end());
  next.Start();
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
