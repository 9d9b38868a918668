// Gets a game's bots their moves from the engine runner.
#pragma once

#include <functional>
#include <optional>

#include "gui/session/messages.h"
#include "gui/session/services.h"

namespace starhop::gui {

class BotDriver {
 public:
  // All are called on the scheduler, and only while the turn is still the one that was asked about.
  struct Events {
    std::function<void(RecordedMove)> moved;  // With the time that it thought, not that it queued
    std::function<void(SharedText)> thinking;
    std::function<void()> silence_changed;
    std::function<void(const std::string&)> restarted;
    std::function<void(const absl::Status&)> gave_up;
  };

  BotDriver(const Services& services, Events events);

  // Does nothing if it is already at work on this turn, with this player.
  void Think(const Game& game);
  void Cancel();

  // Whether a plugged-in engine has shown no sign of work for a while.
  bool is_silent() const { return is_silent_; }

 private:
  struct Turn {
    std::int64_t serial;
    Player player;
    bool is_hurried;

    bool operator==(const Turn&) const = default;
  };

  void SetSilent(bool silent);
  void WatchForSilence();

  const Services& services_;
  const std::shared_ptr<EngineUsage> usage_ = std::make_shared<EngineUsage>();
  const Events events_;
  std::optional<Turn> turn_;
  ScopedStopSource stop_;
  Timer delay_, silence_;
  bool is_silent_ = false;
};

}  // namespace starhop::gui
