// Playing one self-play game.
#pragma once

#include <cstdint>

#include "search/player.h"
#include "tuning/learn/shard.h"

namespace starhop {

// The same header and number give the same game, if `player` has the header's network.
TrainingGame PlayTrainingGame(Player& player, const ShardHeader& header, std::uint32_t number);

}  // namespace starhop
