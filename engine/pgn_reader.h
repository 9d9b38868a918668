// Reads game records, judging every move by the rules. Errors name the line.
#pragma once

#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "engine/record.h"

namespace starhop {

struct ScannedGame;

// `rules` stand wherever the game's tags are silent. To stream a file, call this on each game that
// a PgnScanner finds.
absl::StatusOr<GameRecord> RecordOf(const ScannedGame& game, const Rules& rules = {});

// Every game of a text, which must hold at least one.
absl::StatusOr<std::vector<GameRecord>> ParsePgn(absl::string_view text, const Rules& rules = {});

// The one game of a text that PgnOf wrote, in this release or an earlier one. No limit applies, so
// that whatever was stored opens.
absl::StatusOr<GameRecord> ParseStoredPgn(absl::string_view text);

// Whether the text of one game is within the limits of size, and so can be read again.
absl::Status CheckPgnSize(absl::string_view text);

}  // namespace starhop
