// Gets a table's bots their moves from the pool.
#pragma once

#include <functional>
#include <optional>

#include "gui/session/messages.h"
#include "gui/session/services.h"

namespace starhop::gui {

class Bot {
 public:
  // All are called on the loop, and only while the turn is still the one that was asked about.
  struct Events {
    std::function<void(RecordedMove)> moved;  // With the time that it thought, not that it queued
    std::function<void(SharedText)> thinking;
    std::function<void()> silence_changed;
    std::function<void(const std::string&)> restarted;
    std::function<void(const absl::Status&)> gave_up;
  };

  Bot(const Services& services, Events events);

  // Does nothing if it is already at work on this turn, with this player.
  void Think(const Game& game);
  void Rest();

  // Whether a plugged-in engine has shown no sign of work for a while.
  bool is_silent() const { return is_silent_; }

 private:
  void SetSilent(bool silent);
  void WatchForSilence();

  const Services& services_;
  const std::shared_ptr<Share> share_ = std::make_shared<Share>();
  const Events events_;
  std::optional<std::pair<std::int64_t, Player>> turn_;
  Errand errand_;
  Timer delay_, silence_;
  bool is_silent_ = false;
};

}  // namespace starhop::gui
