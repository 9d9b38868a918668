// Text for a person at a terminal.
#pragma once

#include <string>

#include "engine/position.h"

namespace starhop {

// The star with every hole's name, then the FEN and the state of the game.
std::string BoardText(const Position& position, bool coloured);

std::string EvaluationText(const Position& position, absl::string_view name,
                           const BySeat<int>& leads);

}  // namespace starhop
