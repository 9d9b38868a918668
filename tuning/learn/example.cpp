#include "tuning/learn/example.h"

#include "engine/movegen.h"
#include "search/eval/network.h"

namespace starhop {
namespace {

constexpr ByHole<Hole> kMirror = [] {
  ByHole<Hole> mirror{};
  for (const Hole hole : kHoles) mirror[hole] = HoleAt(Mirrored(PlaceOf(hole)));
  return mirror;
}();

void ListChoices(const Position& board, const SeatMap& view, Move best, Example& example) {
  MoveBuffer moves;
  const int count = ListMoves(board, Heading::kAny, moves);
  const ByHole<std::uint8_t>& cell = board.map(board.turn()).seen_cell;
  ByHole<std::uint8_t> place_plus_one{};
  const auto place = [&](Hole hole, int end) {
    if (place_plus_one[hole] == 0) {
      example.policy_rows[example.policy_row_count] =
          (2 * example.mover_plane + end) * kHoleCount + view.seen_cell[hole];
      place_plus_one[hole] = ++example.policy_row_count;
    }
    return static_cast<std::uint8_t>(place_plus_one[hole] - 1);
  };
  for (int i = 0; i < count; ++i) {
    const Move move = moves[i];
    example.choices[i] = {
        place(move.from(), 0), place(move.to(), 1),
        static_cast<std::uint16_t>(cell[move.from()] * kHoleCount + cell[move.to()])};
    if (move != best) continue;
    example.best_choice = i;
    example.choice_count = count;
  }
}

}  // namespace

void MakeExample(const Sample& sample, Seat viewer, bool mirrored, bool with_policy,
                 Position& board, Example& example) {
  Sample seen = sample;
  if (mirrored) {
    for (Hole& hole : seen.holes) hole = kMirror[hole];
    seen.best = Move(kMirror[seen.best.from()], kMirror[seen.best.to()]);
  }
  seen.SetUp(board);

  const SeatMap& view = board.map(viewer);
  example.players = board.players();
  example.marbles = board.rules().marbles;
  for (Seat seat = 0, i = 0; seat < example.players; ++seat) {
    example.planes[seat] = PlaneOf(board, viewer, seat);
    example.standings[seat] = static_cast<float>(sample.standings[seat]) / 100;
    for (const Hole hole : board.marbles(seat)) {
      example.inputs[i] = example.planes[seat] * kHoleCount + view.seen_cell[hole];
      example.own_cells[i++] = board.map(seat).seen_cell[hole];
    }
  }
  example.mover_plane = example.planes[sample.turn];
  example.choice_count = example.policy_row_count = 0;
  if (with_policy) ListChoices(board, view, seen.best, example);
}

}  // namespace starhop
