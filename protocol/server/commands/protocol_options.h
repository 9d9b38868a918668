#pragma once

#include <vector>

#include "api/options.h"
#include "protocol/server/commands/engine_state.h"

namespace starhop {

// Every option, acting on `engine`. Its present settings are the defaults.
std::vector<Option> EngineOptions(EngineState& engine);

}  // namespace starhop
