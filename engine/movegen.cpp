#include "engine/movegen.h"

#include <algorithm>
#include <utility>

#include "engine/floods.h"
#include "engine/hops.h"

namespace starhop {
namespace {

// Long jumps change parity class, so they cannot flood within one word.
int ListLongMoves(const Position& position, Heading heading, MoveBuffer& out) {
  const SeatMap& map = position.map(position.turn());
  const Reach& reach = map.reach[static_cast<int>(heading)];
  int count = 0;
  for (const Hole from : position.marbles(position.turn())) {
    for (const Hole to : reach.steps[from]) {
      if (position.IsEmpty(to)) out[count++] = Move(from, to);
    }
    ForEachLanding(position, from, [&](Hole /*at*/, Hole to) {
      const bool listed_as_step = reach.step_ends[from].Has(to);
      if (!listed_as_step && map.AllowsEnds(from, to) && map.Heads(heading, from, to)) {
        out[count++] = Move(from, to);
      }
    });
  }
  return count;
}

}  // namespace

int ListMoves(const Position& position, Heading heading, MoveBuffer& out) {
  if (position.rules().jumps == Jumps::kLong) return ListLongMoves(position, heading, out);
  const Reach& reach = position.map(position.turn()).reach[static_cast<int>(heading)];
  return ListAdjacentMoves(position, reach, out.data());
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
