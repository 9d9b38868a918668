// Text for a person at a terminal.
#pragma once

#include <span>
#include <string>

#include "api/options.h"
#include "engine/position.h"
#include "protocol/server/commands/request.h"

namespace starhop {

// The star with every hole's name, then the FEN and the state of the game.
std::string BoardText(const Position& position, bool coloured);

std::string EvaluationText(const Position& position, absl::string_view name,
                           const BySeat<int>& leads);

std::string HelpText(std::span<const Command> commands, std::span<const Option> options);

}  // namespace starhop
