#include "engine/movegen.h"

#include <algorithm>
#include <utility>

#include "engine/floods.h"

namespace starhop {

int ListMoves(const Position& position, Heading heading, MoveBuffer& out) {
  if (position.HasFinished(position.turn())) return 0;
  const Reach& reach = position.map(position.turn()).reach[static_cast<int>(heading)];
  return position.rules().jumps == Jumps::kLong ? ListLongMoves(position, reach, out.data())
                                                : ListAdjacentMoves(position, reach, out.data());
}

std::vector<Move> LegalMoves(const Position& position) {
  if (position.IsOver()) return {};
  MoveBuffer buffer;
  const int count = ListMoves(position, Heading::kAny, buffer);
  if (count == 0) return {Move::Pass()};
  std::vector<Move> moves(buffer.begin(), buffer.begin() + count);
  std::ranges::sort(moves, {},
                    [](Move move) { return CellOf(move.from()) * kHoleCount + CellOf(move.to()); });
  return moves;
}

bool IsLegal(const Position& position, Move move) {
  if (position.IsOver()) return false;
  MoveBuffer buffer;
  const auto end = buffer.begin() + ListMoves(position, Heading::kAny, buffer);
  return move.is_pass() ? end == buffer.begin() : std::find(buffer.begin(), end, move) != end;
}

}  // namespace starhop
