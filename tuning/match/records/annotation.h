// A coach's explanations, written into a game's record and summed up for a person.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/record.h"
#include "engine/review/explanation.h"

namespace starhop::match {

// `moves` explain each move of `game`. Its own comments, glyphs and variations stay, and what an
// earlier review added is replaced.
void Annotate(GameRecord& game, std::span<const Explanation> moves, absl::string_view annotator);

// For each seat: its accuracy, its count of each fault, and its turning point.
std::vector<std::string> ReviewLines(const GameRecord& game, std::span<const Explanation> moves);

}  // namespace starhop::match
