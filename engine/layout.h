// Where to draw each hole.
#pragma once

#include <numbers>
#include <optional>

#include "engine/board.h"

namespace starhop {

// Neighbours are 1 apart, the centre is at 0, 0, and y grows southwards as on a screen.
struct HoleLayout {
  double x = 0;
  double y = 0;
  std::optional<int> point;  // If it is one of a point's ten holes
};

inline HoleLayout LayoutOf(Hole hole) {
  const Axial at = PlaceOf(hole);
  HoleLayout layout{.x = at.q + at.r / 2.0, .y = -at.r * std::numbers::sqrt3 / 2};
  for (int point = 0; point < kPointCount; ++point) {
    if (StepsBetween(at, TipOf(point)) < 4) layout.point = point;
  }
  return layout;
}

}  // namespace starhop
