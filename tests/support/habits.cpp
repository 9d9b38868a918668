#include "tests/support/habits.h"

#include <algorithm>

#include "engine/movegen.h"
#include "search/coach/facts.h"

namespace starhop {
namespace {

bool IsLadder(const Position& position, const coach::Path& path) {
  const auto is_own = [&](Hole stone) { return position.SeatAt(stone) == path.seat; };
  return path.rows >= 4 && std::ranges::all_of(path.stones, is_own);
}

}  // namespace

void Habits::Count(const Position& position, Move move) {
  if (move.is_pass()) return;
  ++moves;
  const auto gains_more = [&](Move other) {
    return DistanceGained(position, other) > DistanceGained(position, move);
  };
  longest += std::ranges::none_of(LegalMoves(position), gains_more);
  const Seat mover = position.turn();
  const Position next = position.After(move);
  const coach::Path played = coach::PathOf(position, mover, move);
  ladders += IsLadder(next, coach::LongestJump(next, mover));
  climbs += IsLadder(position, played) && played.jumps() >= 3;
  bool blocked = false, gave = false;
  for (Seat seat = 0; seat < position.players() && !next.IsOver(); ++seat) {
    if (position.rules().AreOnOneSide(seat, mover)) continue;
    const int before = coach::LongestJump(position, seat).rows;
    const int after = coach::LongestJump(next, seat).rows;
    blocked |= before >= 4 && after <= before - 2;
    gave |= after >= 4 && after > before;
  }
  blocks += blocked;
  gifts += gave;
}

Contender::Contender() { player.SetHashSize(1).IgnoreError(); }

Position PlayOut(Position position, Seat seat, Contender& lone, Contender& rest, int nodes,
                 std::uint64_t seed) {
  Random random(seed);
  for (Contender* contender : {&lone, &rest}) {
    contender->player.settings().seed = 1 + random.Below(1 << 30);
    contender->player.NewGame();
  }
  while (!position.IsOver()) {
    Contender& mover = position.rules().AreOnOneSide(position.turn(), seat) ? lone : rest;
    const Move move =
        *mover.player
             .Search(position, {.nodes = std::int64_t{nodes} * (75 + random.Below(51)) / 100})
             .best();
    mover.habits.Count(position, move);
    position.Play(move);
  }
  return position;
}

}  // namespace starhop
