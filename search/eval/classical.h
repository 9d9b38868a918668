// The classical evaluation's terms: progress, the centre and stragglers.
#pragma once

#include <array>
#include <cstdint>

#include "engine/position.h"
#include "search/parameters.h"

namespace starhop {

// One thing that a marble is charged for: `sixteenths / 16` times the parameter.
struct HoleTerm {
  int Parameters::*cost;
  int sixteenths;
};

// They are measured with the board turned to the seat, so they are the same for every seat.
std::array<HoleTerm, 8> HoleTerms(const SeatMap& map, Hole hole);

// What a marble on each hole costs its seat, in centimoves.
using HoleCosts = ByHole<std::int16_t>;
HoleCosts ClassicalCosts(const SeatMap& map, const Parameters& parameters);

}  // namespace starhop
