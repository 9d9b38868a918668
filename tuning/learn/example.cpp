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

void ListChoices(const Position& board, Move best, Example& example) {
  MoveBuffer moves;
  const int count = ListMoves(board, Heading::kAny, moves);
  const ByHole<std::uint8_t>& cell = board.map(board.turn()).seen_cell;
  ByHole<std::uint8_t> place_plus_one{};
  const auto place = [&](Hole hole, int end) {
    if (place_plus_one[hole] == 0) {
      example.policy_rows[example.policy_row_count] = end * kHoleCount + cell[hole];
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

void ExampleBuilder::Prepare(Segment segment, bool mirrored, std::uint64_t with_policy) {
  const auto seen = [mirrored](Move move) {
    return mirrored ? Move(kMirror[move.from()], kMirror[move.to()]) : move;
  };
  Sample first = segment[0];
  if (mirrored) {
    for (Hole& hole : first.holes) hole = kMirror[hole];
  }
  first.SetUp(board_);
  own_ = first.own;
  const int players = board_.players();
  BySeat<BySeat<int>> first_input;
  for (Seat viewer = 0; viewer < players; ++viewer) {
    const ByHole<std::uint8_t>& cell = board_.map(viewer).seen_cell;
    for (Seat seat = 0, i = 0; seat < players; ++seat) {
      const int plane = first_input[viewer][seat] = PlaneOf(board_, viewer, seat) * kHoleCount;
      for (const Hole hole : board_.marbles(seat)) inputs_[viewer][i++] = plane + cell[hole];
    }
  }

  size_ = segment.size();
  if (examples_.size() < size_) examples_.resize(size_);
  for (std::size_t i = 0; i < size_; ++i) {
    Example& example = examples_[i];
    const Move played = seen(segment[i].played);
    if (i > 0) board_.Undo(played);
    example.mover = board_.turn();
    for (Seat seat = 0; seat < players; ++seat) {
      const ByHole<std::uint8_t>& cell = board_.map(seat).seen_cell;
      example.standings[seat] = static_cast<float>(segment[i].standings[seat]) / 100;
      example.off[seat] = first_input[seat][example.mover] + cell[played.to()];
      example.on[seat] = first_input[seat][example.mover] + cell[played.from()];
    }
    if (with_reach_) FindReachInputs(board_, example.reach);
    example.choice_count = example.policy_row_count = 0;
    if ((with_policy >> i & 1) != 0) ListChoices(board_, seen(segment[i].best), example);
  }
}

}  // namespace starhop
