// A byte that picks the rules, a FEN, and then moves, one a line.
#include "engine/notation.h"

#include "engine/fen.h"
#include "engine/movegen.h"
#include "protocol/server/parse/dialect.h"
#include "tests/fuzz/support.h"
#include "tests/fuzz/targets.h"
#include "tests/support/games.h"

namespace starhop::fuzz::notation {

void Try(absl::string_view input) {
  static const std::vector<Rules> kRuleSets = AllRuleSets();
  const Rules& rules = kRuleSets[TakeByte(input) % kRuleSets.size()];
  const std::vector<absl::string_view> lines = LinesOf(input);
  if (lines.empty()) return;
  const absl::StatusOr<Position> start = ParseFen(lines[0], rules);
  const absl::StatusOr<Position> epd = ParseEpd(lines[0], rules);
  if (Succeeded(epd.status()) && start.ok()) Require(*epd == *start, "a FEN is the same as EPD");
  Position position = Succeeded(start.status()) ? *start : Position(rules);
  for (const absl::string_view line : lines) {
    // This dialect reads its own cell numbers, and every other form too.
    const absl::StatusOr<Move> move = ReadMove(Dialect::kCcp, position, line);
    if (!Succeeded(move.status())) continue;
    Require(std::ranges::count(LegalMoves(position), *move) == 1, "a move that is read is legal");
    Require(MoveIn(position, RouteText(position, *move)) == *move, "its route reads back");
    position.Play(*move);
  }
  if (position.round() > Position::kLastRound) return;
  const absl::StatusOr<Position> again = ParseFen(FenOf(position), rules);
  Require(again.ok() && *again == position, "a FEN reads back");
}

}  // namespace starhop::fuzz::notation
