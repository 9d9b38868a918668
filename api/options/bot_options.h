// Every option of a bot. The player's present settings are the defaults.
#pragma once

#include "api/options/option_table.h"
#include "search/player.h"

namespace starhop::api {

void AddPlayerOptions(Player& player, OptionTable& options);

// The dial behind the levels, and each search parameter for each player count.
void AddParameterOptions(Player& player, OptionTable& options);

}  // namespace starhop::api
