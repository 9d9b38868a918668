#include "tuning/match/setup/schedule.h"

#include <algorithm>
#include <numeric>

#include "engine/random.h"

namespace starhop::match {
namespace {

// Every ring for up to seven engines, and as many drawn at random for more. Each is followed by its
// mirror image, which swaps every engine's neighbours.
std::vector<std::vector<int>> Rings(int engines, std::uint64_t seed) {
  constexpr int kMostListed = 7;
  constexpr std::size_t kMostDrawn = 360;
  Random random(seed, kMostRounds);
  std::vector<int> ring(engines);
  std::iota(ring.begin(), ring.end(), 0);
  std::vector<std::vector<int>> halves;
  if (engines <= kMostListed) {
    do {
      if (ring[1] < ring.back()) halves.push_back(ring);
    } while (std::next_permutation(ring.begin() + 1, ring.end()));
    random.Shuffle(halves);
  } else {
    while (halves.size() < kMostDrawn) {
      random.Shuffle(ring);
      halves.push_back(ring);
    }
  }
  std::vector<std::vector<int>> rings;
  for (const std::vector<int>& half : halves) {
    rings.push_back(half);
    rings.emplace_back(half.rbegin(), half.rend());
  }
  return rings;
}

}  // namespace

Schedule::Schedule(const Plan& plan) : plan_(plan) {
  const bool gauntlet = plan.format == Format::kGauntlet;
  if (!gauntlet && plan.sides() > 2 && plan.engines > 2) {
    rings_ = Rings(plan.engines, plan.seed);
    return;
  }
  for (int first = 0; first < (gauntlet ? plan.leaders : plan.engines); ++first) {
    for (int second = gauntlet ? plan.leaders : first + 1; second < plan.engines; ++second) {
      pairings_.emplace_back(first, second);
    }
  }
}

int Schedule::games_per_round() const {
  return rings_.empty() ? static_cast<int>(pairings_.size()) * games_per_encounter()
                        : plan_.engines;
}

int Schedule::games_per_encounter() const {
  return rings_.empty() && plan_.swap_seats ? plan_.sides() : 1;
}

Fixture Schedule::At(std::int64_t game) const {
  Fixture fixture{.round = game / games_per_round()};
  const int place = static_cast<int>(game % games_per_round());
  if (rings_.empty()) {
    fixture.pairing = place / games_per_encounter();
    const Seat seat = place % games_per_encounter();
    fixture.first_seat = plan_.reverse_seats ? plan_.sides() - 1 - seat : seat;
    const auto [first, second] = pairings_[*fixture.pairing];
    fixture.engines.fill(second);
    fixture.engines[fixture.first_seat] = first;
  } else {
    const std::vector<int>& ring = rings_[fixture.round % rings_.size()];
    for (Seat seat = 0; seat < plan_.sides(); ++seat) {
      fixture.engines[seat] = ring[(place + seat) % plan_.engines];
    }
  }
  for (Seat seat = plan_.sides(); seat < plan_.players; ++seat)
    fixture.engines[seat] = fixture.engines[seat % plan_.sides()];
  return fixture;
}

}  // namespace starhop::match
