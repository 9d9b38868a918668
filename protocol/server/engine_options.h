#pragma once

#include <vector>

#include "protocol/server/engine_state.h"
#include "protocol/server/option.h"

namespace starhop {

// Every option, acting on `engine`. Its present settings are the defaults.
std::vector<Option> EngineOptions(EngineState& engine);

}  // namespace starhop
