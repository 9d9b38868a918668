// A file of games, in any encoding.
#include <sstream>

#include "engine/pgn_reader.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"

namespace starhop::fuzz::pgn {

void Try(absl::string_view input) {
  std::istringstream in{std::string(input)};
  PgnScanner scanner(in);
  while (const std::optional<ScannedGame> game = scanner.Next()) {
    const absl::StatusOr<GameRecord> record = RecordOf(*game);
    if (Succeeded(record.status())) RequireRoundTrip(*record);
  }
}

}  // namespace starhop::fuzz::pgn
