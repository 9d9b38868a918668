#include "search/levels/strength.h"

#include <algorithm>
#include <iterator>

namespace starhop {
namespace {

struct Rung {
  int dial;
  int elo;
};

constexpr Rung kLadder[] = {
#include "search/levels/ladder.inc"
};

// Both grow from rung to rung, so any rating in range lies between two.
constexpr bool Climbs() {
  const auto falters = [](Rung a, Rung b) { return a.dial >= b.dial || a.elo >= b.elo; };
  return std::ranges::adjacent_find(kLadder, falters) == std::end(kLadder);
}
static_assert(Climbs() && kLadder[0].dial == 0 && std::rbegin(kLadder)->dial == kTopOfDial);

int DialForElo(int elo) {
  const Rung* above = std::find_if(std::begin(kLadder) + 1, std::end(kLadder) - 1,
                                   [elo](Rung rung) { return rung.elo >= elo; });
  const Rung below = above[-1];
  const int along = (elo - below.elo) * (above->dial - below.dial) / (above->elo - below.elo);
  return std::clamp(below.dial + along, 0, kTopOfDial);
}

}  // namespace

int Strength::LeastElo() { return kLadder[0].elo; }
int Strength::MostElo() { return std::rbegin(kLadder)->elo; }

int Strength::EloOfLevel(int level) {
  return LeastElo() + (MostElo() - LeastElo()) * level / (kFullLevel - 1);
}

std::optional<int> Strength::Dial() const {
  if (dial) return dial;
  if (by_elo) return DialForElo(elo);
  return level < kFullLevel ? std::optional(DialForElo(EloOfLevel(level))) : std::nullopt;
}

}  // namespace starhop
