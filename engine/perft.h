#pragma once

#include <cstdint>
#include <functional>

#include "engine/position.h"

namespace starhop {

// The number of move sequences of length `depth`, a finished game having no moves. Nothing is
// cached. Once `is_stopped` says so, the count is abandoned and means nothing.
std::uint64_t Perft(const Position& position, int depth,
                    const std::function<bool()>& is_stopped = {});

}  // namespace starhop
