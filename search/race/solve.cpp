#include "search/race/solve.h"

#include <utility>

#include "search/budget.h"
#include "search/race/finish.h"

namespace starhop {
namespace {

constexpr int kLongestWay = 120;
constexpr int kFirstWidth = 16;
constexpr int kLastWidth = 1 << 18;       // Some 100 MiB from a full home
constexpr int kLastBlindWidth = 1 << 12;  // While no way is known, each beam runs its whole length

// Whether the marbles that stand still leave the mover no target that it could win with.
bool IsTargetTaken(const Position& position) {
  const Rules& rules = position.rules();
  const Seat mover = position.turn();
  int rivals = 0;
  for (const Hole hole : kHoles) {
    const Seat owner = position.SeatAt(hole).value_or(mover);
    if (owner == mover || !position.map(mover).target.Has(hole)) continue;
    if (rules.win_rule == WinRule::kOwn || rules.AreOnOneSide(owner, mover)) return true;
    ++rivals;
  }
  return rivals == rules.marbles;
}

}  // namespace

Solution Solve(const Position& position, const Parameters& parameters, const Limits& limits,
               const Signals& signals, const std::function<void(const Solution&)>& on_better) {
  if (IsTargetTaken(position)) return {.proven = true};
  Budget budget(limits, parameters, signals);
  Solution best;
  for (int width = kFirstWidth; !best.proven; width *= 4) {
    const auto may_go_on = [&](int nodes) {
      return budget.Spend(nodes) > 0 || width == kFirstWidth;
    };
    if (width > (best.moves.empty() ? kLastBlindWidth : kLastWidth) || !may_go_on(0)) break;
    const int bound = best.moves.empty() ? kLongestWay : static_cast<int>(best.moves.size());
    Finish finish = FindFinish(position, parameters, width, bound, may_go_on);
    const bool is_shorter = !finish.moves.empty();
    if (is_shorter) best.moves = std::move(finish.moves);
    best.proven = finish.shortest || (finish.exhaustive && !best.moves.empty());
    if (on_better && (is_shorter || best.proven)) on_better(best);
  }
  return best;
}

}  // namespace starhop
