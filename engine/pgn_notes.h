// Reads what stands between the moves of a game's main line: glyphs, comments and variations.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/pgn_scanner.h"
#include "engine/record.h"

namespace starhop {

// Adds `notes` to `move`, which is played from `position`. Nothing is refused or dropped: what is
// not a legal variation, or is nested too deeply, becomes a comment.
void ReadNotes(std::span<const PgnToken> notes, const Position& position, RecordedMove& move);

// The notes before a game's first move, all as comments.
std::vector<std::string> ReadIntroduction(std::span<const PgnToken> notes);

}  // namespace starhop
