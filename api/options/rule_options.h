#pragma once

#include "api/game.h"
#include "api/options/option_table.h"

namespace starhop::api {

// An option for each rule. Setting one starts a new game in `game`, which must outlive the table.
void AddRuleOptions(Game& game, OptionTable& options);

}  // namespace starhop::api
