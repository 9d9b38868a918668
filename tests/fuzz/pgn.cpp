// A file of games, in UTF-8 or UTF-16.
#include <sstream>

#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/pgn_writer.h"
#include "engine/text_decoder.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"

namespace starhop::fuzz::pgn {
namespace {

std::size_t CountMoves(const std::vector<RecordedMove>& line) {
  std::size_t count = line.size();
  for (const RecordedMove& played : line) {
    for (const Variation& variation : played.variations) count += CountMoves(variation.moves);
  }
  return count;
}

}  // namespace

void Try(absl::string_view input) {
  std::istringstream in{std::string(input)};
  PgnScanner scanner(Decoded(in));
  while (const std::optional<ScannedGame> game = scanner.Next()) {
    const absl::StatusOr<GameRecord> record = RecordOf(*game);
    if (!Succeeded(record.status())) continue;
    RequireRoundTrip(*record);
    const std::string written = PgnOf(*record);
    Require(CheckUtf8(written).ok(), "what we write is UTF-8");
    Require(CountMoves(ParseStoredPgn(written).value().moves) == CountMoves(record->moves),
            "the variations stay");
  }
}

}  // namespace starhop::fuzz::pgn
