#include "search/levels/strength.h"

#include <algorithm>
#include <iterator>

#include "search/levels/style.h"

namespace starhop {
namespace {

struct Rung {
  int dial;
  int elo;
};

constexpr Rung kLadder[] = {
    // Measured against level 0. The lowest leave room for a style that gains strength.
    {kBottomOfDial, 150},
    {-100, 436},
    {-50, 637},
#include "search/levels/ladder.inc"
};

// Both grow from rung to rung, so any rating in range lies between two.
constexpr bool Climbs() {
  const auto falters = [](Rung a, Rung b) { return a.dial >= b.dial || a.elo >= b.elo; };
  return std::ranges::adjacent_find(kLadder, falters) == std::end(kLadder);
}
static_assert(Climbs() && std::rbegin(kLadder)->dial == kTopOfDial);

int DialForElo(int elo) {
  const Rung* above = std::find_if(std::begin(kLadder) + 1, std::end(kLadder) - 1,
                                   [elo](Rung rung) { return rung.elo >= elo; });
  const Rung below = above[-1];
  const int along = (elo - below.elo) * (above->dial - below.dial) / (above->elo - below.elo);
  return std::clamp(below.dial + along, kBottomOfDial, kTopOfDial);
}

}  // namespace

std::optional<int> Strength::Elo() const {
  if (by_elo) return std::clamp(elo, kGentlestElo, kTopElo);
  return level < kFullLevel ? std::optional(EloOfLevel(level)) : std::nullopt;
}

std::optional<int> Strength::Dial(int sides) const {
  const std::optional<int> wanted = Elo();
  return dial || !wanted ? dial : DialForElo(*wanted + EloLostTo(style, *wanted, sides));
}

}  // namespace starhop
