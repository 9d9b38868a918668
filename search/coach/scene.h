// A move in its setting: what each check of a merit or a fault starts from.
#pragma once

#include <optional>
#include <vector>

#include "search/coach/facts.h"
#include "search/coach/reasons.h"

namespace starhop::coach {

// A chain is worth a mention from this many rows, and a change in one from this many.
inline constexpr int kLongChain = 4;
inline constexpr int kRealChange = 2;

struct Scene {
  Scene(const Position& position, const Prospect& searched)
      : before(position),
        prospect(searched),
        after(position.After(searched.move())),
        mover(position.turn()),
        map(position.map(mover)),
        path(PathOf(position, mover, searched.move())),
        from(path.move.from()),
        to(path.move.to()) {
    for (Seat seat = after.turn(); seat != mover; seat = after.SeatAfter(seat)) {
      if (before.HasFinished(seat)) continue;
      (before.rules().AreOnOneSide(seat, mover) ? partners : rivals).push_back(seat);
    }
  }

  // The board as it was, with the turn handed on: what the rivals could do but for this move.
  Position Untouched() const { return before.After(Move::Pass()); }

  const Position& before;
  const Prospect& prospect;
  Position after;
  Seat mover;
  const SeatMap& map;
  Path path;
  Hole from, to;
  std::vector<Seat> rivals, partners;  // Those still playing, in the order of their turns
};

// Returns whether the check found anything.
inline bool Add(std::vector<Reason>& reasons, const std::optional<Reason>& found) {
  if (found) reasons.push_back(*found);
  return found.has_value();
}

}  // namespace starhop::coach
