#include "gui/session/bot_driver.h"

#include <nlohmann/json.hpp>

#include "gui/session/study_json.h"

namespace starhop::gui {
namespace {

// For each move of a game that is being played out.
constexpr Milliseconds kPlayOutTime{5};

void SetTime(const Game& game, MoveRequest& request) {
  const Milliseconds allowed = game.IsPlayingOut()
                                   ? kPlayOutTime
                                   : AllowanceFor(game.maker == kOwner && !game.room).move_time;
  if (!game.clock || game.ExitOf(game.turn()) || game.IsPlayingOut()) {
    request.longest = std::min(request.player.move_time, allowed);
    return;
  }
  Game fresh = game;
  fresh.spent = Milliseconds(0);
  MoveRequest::Clocks clocks{.increment = game.clock->increment};
  for (Seat seat = 0; seat < game.players(); ++seat) clocks.left[seat] = fresh.TimeLeft(seat);
  request.clocks = clocks;
  request.longest = std::min(clocks.left[game.turn()], allowed);
}

}  // namespace

BotDriver::BotDriver(const Services& services, Events events)
    : services_(services),
      events_(std::move(events)),
      delay_(services.scheduler),
      silence_(services.scheduler) {}

void BotDriver::Think(const Game& game) {
  const Player player = game.PlayerAt(game.turn());
  const Turn turn{game.serial, player, game.IsPlayingOut()};
  if (turn_ == turn) return;
  Cancel();
  turn_ = turn;

  MoveRequest request{
      {game.line.start, game.MovesBefore(game.ply), usage_, stop_.Renew(), events_.restarted},
      player};
  SetTime(game, request);
  request.on_start = [this] { WatchForSilence(); };
  request.on_progress = [this, position = game.position(),
                         serial = game.serial](const SearchLine& line) {
    SetSilent(false);
    WatchForSilence();
    events_.thinking(TextOf({{"type", "thinking"},
                             {"seat", position.turn()},
                             {"serial", serial},
                             {"line", LineJson(position, line)}}));
  };
  const Instant due =
      services_.scheduler.Now() + (turn.is_hurried ? Milliseconds(0) : services_.limits.bot_delay);
  request.on_done = [this, due](const absl::StatusOr<RecordedMove>& played) {
    silence_.Cancel();
    if (!played.ok()) return events_.gave_up(played.status());
    delay_.Set(std::chrono::ceil<Milliseconds>(due - services_.scheduler.Now()),
               [this, move = *played] { events_.moved(move); });
  };
  services_.engines.ChooseMove(std::move(request));
}

void BotDriver::Cancel() {
  if (!std::exchange(turn_, std::nullopt)) return;
  stop_.Cancel();
  delay_.Cancel();
  silence_.Cancel();
  is_silent_ = false;
}

void BotDriver::SetSilent(bool silent) {
  if (std::exchange(is_silent_, silent) != silent) events_.silence_changed();
}

// Our own engine is quiet for long stretches of a deep search, and answers all the same.
void BotDriver::WatchForSilence() {
  if (turn_->player.engine == kBuiltInEngine) return;
  silence_.Set(services_.limits.engine_silence, [this] { SetSilent(true); });
}

}  // namespace starhop::gui
