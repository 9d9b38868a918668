#include "engine/perft.h"

#include <algorithm>

#include "engine/floods.h"
#include "engine/movegen.h"

namespace starhop {
namespace {

// Whether some move here might end the game, which the count in lanes would not notice.
bool MayEndNow(const Position& position) {
  if (position.PliesLeft() <= 1) return true;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    int vacancies = 0;
    for (int c = 0; c < kParityClasses; ++c) {
      const std::uint64_t vacant =
          position.map(seat).target.words[c] & ~position.occupied().words[c];
      vacancies += (vacant != 0 ? 1 : 0) + ((vacant & (vacant - 1)) != 0 ? 1 : 0);
    }
    if (vacancies > 1) continue;
    // A target that its first owner has not yet left is full, but far from won.
    const SeatMap& map = position.map(seat);
    if (seat == position.turn() ||
        std::ranges::any_of(position.marbles(seat), [&](Hole at) { return map.target.Has(at); })) {
      return true;
    }
  }
  return false;
}

bool EndsGame(Position& position, Move move) {
  position.Play(move);
  const bool over = position.IsOver();
  position.Undo(move);
  return over;
}

std::uint64_t Count(Position& position, int depth, const std::atomic<bool>* stop) {
  if (position.IsOver() || (stop != nullptr && stop->load(std::memory_order_relaxed))) return 0;
  MoveBuffer moves;
  int count = ListMoves(position, Heading::kAny, moves);
  if (count == 0) moves[count++] = Move::Pass();
  if (depth == 1) return count;
  if (depth == 2 && position.rules().jumps == Jumps::kAdjacent) {
    if (MayEndNow(position)) {
      const auto end = std::remove_if(moves.begin(), moves.begin() + count,
                                      [&](Move move) { return EndsGame(position, move); });
      count = static_cast<int>(end - moves.begin());
    }
    return CountAdjacentReplies(position, moves, count);
  }
  std::uint64_t leaves = 0;
  for (int i = 0; i < count; ++i) {
    position.Play(moves[i]);
    leaves += Count(position, depth - 1, stop);
    position.Undo(moves[i]);
  }
  return leaves;
}

}  // namespace

std::uint64_t Perft(const Position& position, int depth, const std::atomic<bool>* stop) {
  if (depth <= 0) return 1;
  Position board = position;
  return Count(board, depth, stop);
}

}  // namespace starhop
