#include "gui/session/model/game.h"

#include <algorithm>
#include <limits>
#include <utility>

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
  if (ended_early) return Ending{ResultByDistance(now), Cause::kAgreement};
  return EndingByExits();
}

// Among the seats that are not out.
GameResult Game::ResultByDistance(const Position& now) const {
  GameResult result;
  int least = std::numeric_limits<int>::max();
  for (Seat seat = 0; seat < players(); ++seat) {
    const int distance = now.Distance(seat);
    if (chairs[seat].exit || distance > least) continue;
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
    return std::pair(chairs[seat].exit->ply, chairs[seat].exit->order);
  };
  for (Seat seat = 0; seat < players(); ++seat) {
    const Chair& chair = chairs[seat];
    if (!chair.exit) {
      staying.push_back(seat);
      person_stays |= chair.player.is_person();
    } else if (!last || when(seat) >= when(*last)) {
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
  // A person answers an offer by moving on. A bot moves whatever is being asked.
  std::optional<Offer> standing = PlayerAt(turn()).is_engine() ? offer : std::nullopt;
  Append(std::move(played));
  BeginTurn();
  if (standing && !ending()) offer = std::move(standing);
}

void Game::GoTo(int target) {
  for (Chair& chair : chairs) {
    if (chair.undone_exit && chair.undone_exit->ply < target) {
      chair.exit = std::exchange(chair.undone_exit, std::nullopt);
    }
    if (!chair.exit || chair.exit->ply < target) continue;
    if (room) {
      // One player's take-back must not undo another's resignation.
      chair.exit->ply = target;
    } else {
      chair.undone_exit = std::exchange(chair.exit, std::nullopt);
    }
  }
  ended_early = false;
  ply = target;
  BeginTurn();
}

void Game::Retire(Seat seat, Cause cause) {
  int order = 1;
  for (const Chair& chair : chairs) {
    if (chair.exit) order = std::max(order, chair.exit->order + 1);
  }
  chairs[seat].exit = Exit{cause, ply, order};
  chairs[seat].undone_exit.reset();
  if (chairs[seat].player.is_person() || ending()) offer.reset();
}

Game Game::Rematch(const BySeat<bool>& present) const {
  Game next{.maker = maker, .room = room, .chairs = chairs, .clock = clock};
  next.line.start = line.start;
  next.host_secret = host_secret;
  next.allows_assist = allows_assist;
  for (Seat seat = 0; seat < players(); ++seat) {
    Chair& chair = next.chairs[seat];
    chair.exit = chair.undone_exit = std::nullopt;
    if (!room || !chair.player.is_person() || present[seat]) {
      chair.stand_in.reset();
    } else if (!chair.stand_in) {
      chair.stand_in = Player::Bot(kMedium.level);
    }
  }
  std::rotate(next.chairs.begin(), next.chairs.begin() + 1, next.chairs.end());
  next.Start();
  return next;
}

Game Game::CopyAt(int at, bool people) const {
  Game copy{.line = line, .ply = ply, .started = true, .clock = people ? std::nullopt : clock};
  copy.line.result = {};
  copy.line.termination = copy.line.reason = "";
  for (const Chair& chair : chairs) {
    const Player player = people ? Player::Person(chair.player.name) : chair.player;
    copy.chairs.push_back({.player = player, .exit = people ? std::nullopt : chair.exit});
  }
  copy.GoTo(at);
  return copy;
}

// Playing the move that redo would have played keeps the rest of the line.
void Game::Append(RecordedMove played) {
  const bool follows_line = ply < std::ssize(line.moves) && line.moves[ply].move == played.move;
  for (Chair& chair : chairs) {
    if (!follows_line || (chair.undone_exit && chair.undone_exit->ply <= ply)) {
      chair.undone_exit.reset();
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
