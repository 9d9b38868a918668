#pragma once

#include <string>

#include "engine/record.h"

namespace starhop {

// The FormatVersion tag of the records that we write, and the newest that we read.
inline constexpr int kPgnVersion = 1;

// One game in PGN, ending in a blank line. Its moves must be legal. No name, tag or comment can
// break out of its quotes or braces.
std::string PgnOf(const GameRecord& game);

}  // namespace starhop
