#pragma once

#include <optional>

#include "engine/position.h"

namespace starhop {

// The seat that wins within `plies` however the others play, found by trying every move.
std::optional<Seat> ForcedWinner(const Position& position, int plies);

}  // namespace starhop
