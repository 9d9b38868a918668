#include "bindings/python/native/encoding.h"

#include <algorithm>

#include "base/text.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop::python {
namespace {

int RankOf(const Position& position, Hole marble) {
  const ByHole<std::uint8_t>& seen = position.map(position.turn()).seen_cell;
  return static_cast<int>(std::ranges::count_if(
      position.marbles(position.turn()), [&](Hole other) { return seen[other] < seen[marble]; }));
}

}  // namespace

void WriteObservation(const Position& position, Seat viewer, std::int8_t* out) {
  const int players = position.players();
  const ByHole<std::uint8_t>& seen = position.map(viewer).seen_cell;
  std::fill_n(out, players * kHoleCount, 0);
  for (int row = 0; row < players; ++row, out += kHoleCount) {
    for (const Hole hole : position.marbles((viewer + row) % players)) out[seen[hole]] = 1;
  }
}

void ListActions(const Position& position, std::vector<LegalAction>& out) {
  MoveBuffer moves;
  const int count = ListMoves(position, Heading::kAny, moves);
  ByHole<std::uint8_t> ranks;
  for (const Hole hole : position.marbles(position.turn())) ranks[hole] = RankOf(position, hole);
  const ByHole<std::uint8_t>& seen = position.map(position.turn()).seen_cell;
  out.resize(count);
  for (int i = 0; i < count; ++i) {
    const int action = ranks[moves[i].from()] * kHoleCount + seen[moves[i].to()];
    out[i] = {static_cast<std::uint16_t>(action), moves[i]};
  }
  if (count > 0) return;
  out.push_back({static_cast<std::uint16_t>(ActionOf(position, Move::Pass())), Move::Pass()});
}

void WriteActionMask(std::span<const LegalAction> actions, std::span<std::int8_t> out) {
  std::ranges::fill(out, 0);
  for (const LegalAction legal : actions) out[legal.action] = 1;
}

int ActionOf(const Position& position, Move move) {
  if (move.is_pass()) return ActionCount(position.rules()) - 1;
  return RankOf(position, move.from()) * kHoleCount +
         position.map(position.turn()).seen_cell[move.to()];
}

absl::StatusOr<Move> MoveOfAction(const Position& position, std::int64_t action) {
  const int last = ActionCount(position.rules()) - 1;
  if (action < 0 || action > last)
    return Invalid("the action cannot be ", action, "; expected 0 to ", last);
  Move move = Move::Pass();
  if (action != last) {
    const Hole from = *std::ranges::find(position.marbles(position.turn()), action / kHoleCount,
                                         [&](Hole hole) { return RankOf(position, hole); });
    const Axial seen = PlaceOf(kHoles[action % kHoleCount]);
    move = Move(from, HoleAt(Turned(seen, position.map(position.turn()).home_point)));
  }
  STARHOP_RETURN_IF_ERROR(CheckMove(position, move));
  return move;
}

float RewardOf(const GameResult& result, Seat seat, const Rules& rules) {
  if (result.kind == GameResult::Kind::kUnfinished) return 0;
  const float even = 1.0F / static_cast<float>(rules.has_later_places() ? 2 : rules.sides());
  const float share = static_cast<float>(result.PartsFor(seat, rules)) / GameResult::kPoint;
  return (share - even) / (1 - even);
}

}  // namespace starhop::python
