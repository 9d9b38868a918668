// Decides when a game is over: by the rules, or early by the match's settings.
#pragma once

#include <optional>
#include <string>

#include "engine/record.h"
#include "tuning/match/results/termination.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

// "White", or "Seat C".
std::string SeatName(Seat seat, int players);

struct Ending {
  GameResult result;
  std::string termination;
  std::string reason;
};

// None while the game goes on. `position` is where its moves have led.
std::optional<Ending> Adjudicate(const GameRecord& game, const Position& position,
                                 const Adjudication& settings);

}  // namespace starhop::match
