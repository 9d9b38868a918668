// All that a session has of the world, which its host supplies.
#pragma once

#include <string>

#include "gui/session/engine_runner.h"
#include "gui/session/game_store.h"
#include "gui/session/model/secret.h"
#include "gui/session/scheduler.h"

namespace starhop::gui {

struct Services {
  const SessionLimits& limits;
  Scheduler& scheduler;
  GameStore& store;
  EngineRunner& engines;
  SecretSource new_secret;
};

// Who is behind a request.
struct Identity {
  std::string maker;  // A key, kOwner, or empty
  std::string address;
  bool is_rate_limited = true;  // By its address

  bool is_owner() const { return maker == kOwner; }
};

}  // namespace starhop::gui
