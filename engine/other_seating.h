#pragma once

#include <absl/status/status.h>

#include "engine/position.h"

namespace starhop {

// Refuses what looks like the first round of a game whose players sit elsewhere than ours, and says
// who is where. Any later round is taken at its word, unless it shows two winners.
absl::Status CheckSeating(const Position& position);

}  // namespace starhop
