#pragma once

#include <string>

#include "engine/record.h"

namespace starhop {

// The newest FormatVersion. A game without teams or playing on is written as version 1.
inline constexpr int kPgnVersion = 2;

// One game in PGN, ending in a blank line. Its moves must be legal. No name, tag or comment can
// break out of its quotes or braces.
std::string PgnOf(const GameRecord& game);

}  // namespace starhop
