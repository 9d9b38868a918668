#include "engine/perft.h"

#include <algorithm>

#include "engine/floods.h"
#include "engine/movegen.h"

namespace starhop {
namespace {

bool EndsGame(Position& position, Move move) {
  position.Play(move);
  const bool over = position.IsOver();
  position.Undo(move);
  return over;
}

std::uint64_t Count(Position& position, int depth, const std::function<bool()>& is_stopped) {
  if (position.IsOver() || (depth > 2 && is_stopped && is_stopped())) return 0;
  MoveBuffer moves;
  int count = ListMoves(position, Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  if (depth == 1) return count;
  // The quick count of replies knows nothing of seats that finish while the game goes on.
  const bool replier_plays =
      position.rules().ends_at_first_finish() ||
      (!position.HasFinished(position.SeatAfter(position.turn())) && !position.MayEndNow());
  if (depth == 2 && replier_plays) {
    if (position.MayEndNow()) {
      const auto end = std::remove_if(moves.begin(), moves.begin() + count,
                                      [&](Move move) { return EndsGame(position, move); });
      count = static_cast<int>(end - moves.begin());
    }
    return position.rules().jumps == Jumps::kLong ? CountLongReplies(position, moves, count)
                                                  : CountAdjacentReplies(position, moves, count);
  }
  std::uint64_t leaves = 0;
  for (int i = 0; i < count; ++i) {
    position.Play(moves[i]);
    leaves += Count(position, depth - 1, is_stopped);
    position.Undo(moves[i]);
  }
  return leaves;
}

}  // namespace

std::uint64_t Perft(const Position& position, int depth, const std::function<bool()>& is_stopped) {
  if (depth <= 0) return 1;
  Position board = position;
  return Count(board, depth, is_stopped);
}

}  // namespace starhop
