// Plays one game between engines, and trusts none of them.
#pragma once

#include <functional>
#include <span>
#include <stop_token>

#include <absl/status/statusor.h>

#include "engine/opening_maker.h"
#include "engine/record.h"
#include "protocol/client/engine.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

struct Contestant {
  client::Engine* engine = nullptr;
  Allowance allowance;
  std::vector<std::pair<std::string, std::string>> options;  // For this game and those after it
};

// Hears each answer, with the position before it and the mover's clock after it, and may add to
// what is recorded.
using MoveListener =
    std::function<void(const Position&, const client::Answer&, const GameClock&, RecordedMove&)>;

// Starts any engine that is not running. One that misbehaves forfeits and is killed, so an error
// is never an engine's doing: it is Cancelled, or Internal. The record has no names or tags yet.
absl::StatusOr<GameRecord> PlayGame(const Opening& opening, std::span<const Contestant> seats,
                                    const Adjudication& adjudication,
                                    const std::stop_token& cancel = {},
                                    const MoveListener& on_move = nullptr);

}  // namespace starhop::match
