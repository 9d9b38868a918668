// Who is in a room, who has been away too long to wait for, and who acts for an absent host.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "gui/session/model/referee.h"

namespace starhop::gui {

class Attendance {
 public:
  explicit Attendance(Milliseconds absence) : absence_(absence) {}

  // Call it after each change to the game or its connections, and at `next_change`. Returns what
  // everybody should be told.
  Sentence Update(const Game& game, std::span<const Caller> connected, Instant now);

  const Presence& presence() const { return presence_; }
  int watchers() const { return watchers_; }

  // When somebody who is away will have been so for too long.
  std::optional<Instant> next_change() const { return next_change_; }

 private:
  bool HasBeenAwayTooLong(bool away, std::optional<Instant>& since, Instant now);
  Sentence ChooseActingHost(const Game& game, bool host_is_gone);

  const Milliseconds absence_;
  Presence presence_;
  int watchers_ = 0;
  BySeat<std::optional<Instant>> away_since_;
  std::optional<Instant> host_away_since_, next_change_;
  Caller acting_host_;  // By their secret, since a person may change seats in the lobby
};

}  // namespace starhop::gui
