// One search by an engine, watched from a thread of the pool.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "gui/server/limits.h"
#include "protocol/client/engine.h"

namespace starhop::gui {

struct WatchedSearch {
  client::GameLine game;
  client::SearchLimits limits;
  Milliseconds grace;  // To answer `stop`
  std::stop_token cancel;

  // Asked ten times a second, and then told the best lines if they have changed.
  std::function<bool(Clock::duration elapsed)> has_had_enough;
  std::function<void(std::span<const client::Info>)> show;

  // Leaves the engine idle, even if it is cancelled, or else fails.
  absl::StatusOr<client::Answer> Run(client::Engine& engine, const std::stop_token& closing) const;
};

}  // namespace starhop::gui
