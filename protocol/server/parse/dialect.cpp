#include "protocol/server/parse/dialect.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/notation.h"
#include "engine/route.h"

namespace starhop {
namespace {

absl::StatusOr<Move> ReadCellRoute(const Position& position, absl::string_view text) {
  const auto malformed = [text] {
    return Invalid(Quoted(text), " is not a move; expected a route of cells from 0 to ",
                   kHoleCount - 1, ", as in 3-14");
  };
  Route route;
  for (const absl::string_view number : absl::StrSplit(text, '-')) {
    int cell = 0;
    if (!absl::SimpleAtoi(number, &cell) || cell >= kHoleCount) return malformed();
    route.push_back(kHoles[cell]);
  }
  if (route.size() < 2) return malformed();
  return MoveThrough(position, route, text);
}

}  // namespace

std::string SpellMove(Dialect dialect, const Position& position, Move move) {
  return dialect == Dialect::kCcp ? SpellRoute(dialect, position, move) : MoveText(move);
}

std::string SpellRoute(Dialect dialect, const Position& position, Move move) {
  if (dialect != Dialect::kCcp || move.is_pass()) return RouteText(position, move);
  return absl::StrJoin(ShortestRoute(position, move), "-",
                       [](std::string* out, Hole hole) { absl::StrAppend(out, CellOf(hole)); });
}

std::string SpellHole(Dialect dialect, Hole hole) {
  return dialect == Dialect::kCcp ? absl::StrCat(CellOf(hole)) : HoleName(hole);
}

absl::StatusOr<Move> ReadMove(Dialect dialect, const Position& position, absl::string_view text) {
  const bool in_cells = dialect == Dialect::kCcp && !text.empty() && absl::ascii_isdigit(text[0]) &&
                        text != MoveText(Move::Pass());
  return in_cells ? ReadCellRoute(position, text) : ParseMove(position, text);
}

}  // namespace starhop
