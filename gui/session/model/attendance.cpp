#include "gui/session/model/attendance.h"

#include <algorithm>
#include <utility>

#include "gui/session/model/words.h"

namespace starhop::gui {

Sentence Attendance::Update(const Game& game, std::span<const Caller> connected, Instant now) {
  if (!game.room) return {};
  presence_ = {};
  watchers_ = 0;
  next_change_.reset();
  bool host_is_here = false;
  for (const Caller& caller : connected) {
    for (const Seat held : SeatsHeld(game, caller)) presence_.present[held] = true;
    if (!SeatOf(game, caller)) ++watchers_;
    host_is_here |= IsHost(game, caller);
  }
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const bool away = game.seats[seat].player.is_person() && !presence_.present[seat];
    presence_.gone[seat] = HasBeenAwayTooLong(away, away_since_[seat], now);
  }
  return ChooseActingHost(game, HasBeenAwayTooLong(!host_is_here, host_away_since_, now));
}

bool Attendance::HasBeenAwayTooLong(bool away, std::optional<Instant>& since, Instant now) {
  since = away ? std::optional(since.value_or(now)) : std::nullopt;
  if (!since) return false;
  const Instant due = *since + absence_;
  if (due > now) next_change_ = std::min(due, next_change_.value_or(due));
  return due <= now;
}

Sentence Attendance::ChooseActingHost(const Game& game, bool host_is_gone) {
  if (!host_is_gone) {
    return std::exchange(acting_host_, {}).secret.empty() ? Sentence() : "The host is back.";
  }
  presence_.acting_host = SeatOf(game, acting_host_);
  if (presence_.acting_host && !presence_.gone[*presence_.acting_host]) return {};
  for (Seat seat = 0; seat < game.players(); ++seat) {
    if (!presence_.present[seat]) continue;
    presence_.acting_host = seat;
    acting_host_.secret = game.seats[seat].secret;
    return "The host is away, so " + Does(game, seat, "act") + " as host for now.";
  }
  return {};
}

}  // namespace starhop::gui
