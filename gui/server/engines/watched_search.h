// One search by an engine, watched from a thread of the pool.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "gui/session/model/fields.h"
#include "gui/session/model/limits.h"
#include "gui/session/model/player.h"
#include "protocol/client/engine.h"

namespace starhop::gui {

struct Thinking {
  client::GameLine game;
  client::SearchLimits limits;
  Milliseconds grace;  // To answer `stop`
  std::stop_token cancel;

  // Asked ten times a second, and then told the best lines if they have changed.
  std::function<bool(client::Clock::duration elapsed)> has_had_enough;
  std::function<void(std::span<const client::Info>)> show;

  // Leaves the engine idle, even if it is cancelled, or else fails.
  absl::StatusOr<client::Answer> Run(client::Engine& engine, const std::stop_token& closing) const;
};

client::GameLine LineUpTo(const GameRecord& record, int ply);

// The options for an engine that is to report this many lines, with winning chances.
OptionValues ReportingOptions(int lines);

Json ChancesJson(std::span<const int> thousandths);
Json LineJson(const Position& position, const client::Info& info);

}  // namespace starhop::gui
