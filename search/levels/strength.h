// How strongly the engine is asked to play, and in what manner.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/rating_scale.h"

namespace starhop {

// Levels and ratings are places on one dial: 0 is level 0, and the gentler ratings lie below it.
inline constexpr int kBottomOfDial = -200;
inline constexpr int kTopOfDial = 1200;

enum class Style : std::uint8_t { kBalanced, kRacer, kBuilder, kBlocker };

struct Strength {
  // Both are none at full strength.
  std::optional<int> Elo() const;
  std::optional<int> Dial(int sides = 2) const;

  int level = kFullLevel;
  bool by_elo = false;  // Then `elo` counts, and `level` does not
  int elo = 1500;
  std::optional<int> dial;  // Overrides the three above, so that the dial itself can be measured
  Style style = Style::kBalanced;
};

}  // namespace starhop
