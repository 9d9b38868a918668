#pragma once

#include <atomic>
#include <cstdint>

#include "engine/position.h"

namespace starhop {

// The number of move sequences of length `depth`, a finished game having no moves. Nothing is
// cached. Once `stop` is set the count is abandoned and means nothing.
std::uint64_t Perft(const Position& position, int depth, const std::atomic<bool>* stop = nullptr);

}  // namespace starhop
