#include "engine/review/summary.h"

#include <cmath>

#include "engine/movegen.h"

namespace starhop {
namespace {

constexpr int kLeastTurn = 50;  // Thousandths of winning chance

}  // namespace

double MoveAccuracy(int loss) { return 100 * std::exp2(-loss / 100.0); }

BySeat<SeatReview> SumUp(const Position& start, std::span<const Explanation> moves) {
  BySeat<SeatReview> seats;
  BySeat<int> choices{};
  BySeat<int> worst_fall{};
  Position position = start;
  for (int index = 0; index < std::ssize(moves); position.Play(moves[index++].played.move)) {
    if (LegalMoves(position).size() < 2) continue;
    const Explanation& move = moves[index];
    const Seat mover = position.turn();
    SeatReview& seat = seats[mover];
    const double mean = seat.accuracy.value_or(0);
    seat.accuracy = mean + (MoveAccuracy(move.loss) - mean) / ++choices[mover];
    ++seat.verdicts[static_cast<std::size_t>(move.verdict)];
    const int fall = move.chances_before[mover] - move.chances_after[mover];
    if (move.verdict >= Verdict::kInaccuracy && fall >= kLeastTurn && fall > worst_fall[mover]) {
      worst_fall[mover] = fall;
      seat.turning_point = index;
    }
  }
  return seats;
}

}  // namespace starhop
