#include "search/eval/classical.h"

#include <cstdlib>

namespace starhop {

std::array<HoleTerm, 8> HoleTerms(const SeatMap& map, Hole hole) {
  const Axial seen = PlaceOf(map.as_seen[hole]);
  const int rows = map.rows_left[hole];
  const int off_centre = std::abs(2 * seen.q + seen.r);
  const bool outside = !map.target.Has(hole);
  const bool at_home = map.home.Has(hole);
  const bool in_side_point = outside && !at_home && StepsBetween(seen, {0, 0}) > 4;
  return {{{&Parameters::step_cost, 16 * map.distance[hole]},
           {&Parameters::row_cost, 16 * rows},
           {&Parameters::lag_cost, rows * rows},
           {&Parameters::off_centre_cost, outside ? 16 * off_centre : 0},
           {&Parameters::far_off_cost, outside ? off_centre * off_centre : 0},
           {&Parameters::outside_cost, outside ? 16 : 0},
           {&Parameters::at_home_cost, at_home ? 16 : 0},
           {&Parameters::side_point_cost, in_side_point ? 16 : 0}}};
}

HoleCosts ClassicalCosts(const SeatMap& map, const Parameters& parameters) {
  HoleCosts costs{};
  for (const Hole hole : kHoles) {
    int sixteenths = 0;
    for (const HoleTerm& term : HoleTerms(map, hole)) {
      sixteenths += parameters.*term.cost * term.sixteenths;
    }
    costs[hole] = static_cast<std::int16_t>(sixteenths / 16);
  }
  return costs;
}

}  // namespace starhop
