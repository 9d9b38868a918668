#include "tests/support/forced_results.h"

#include <bit>

#include "engine/movegen.h"

namespace starhop {
namespace {

bool ForcesWin(Position& position, Seat seat, int plies) {
  if (position.IsOver()) return position.outcome()->winner == seat;
  // A ply fills one hole at most.
  int gaps = 0;
  for (Seat member = seat; member < position.players(); member += position.rules().sides()) {
    for (int i = 0; i < kParityClasses && !position.HasFinished(member); ++i) {
      gaps += std::popcount(position.map(member).target.words[i] & ~position.occupied().words[i]);
    }
  }
  const bool is_too_far = plies == 0 || gaps > plies;
  if (is_too_far && position.PliesLeft() > plies) return false;
  MoveBuffer moves;
  int count = ListMoves(position, Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  const bool chooses = position.side() == seat;
  for (const Move move : std::span(moves).first(count)) {
    position.Play(move);
    const bool wins = ForcesWin(position, seat, plies - 1);
    position.Undo(move);
    if (wins == chooses) return wins;
  }
  return !chooses;
}

}  // namespace

std::optional<Seat> ForcedWinner(const Position& position, int plies) {
  Position board = position;
  for (Seat seat = 0; seat < position.rules().sides(); ++seat) {
    if (ForcesWin(board, seat, plies)) return seat;
  }
  return std::nullopt;
}

}  // namespace starhop
