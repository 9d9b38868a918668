// How strongly the engine is asked to play.
#pragma once

#include <optional>

namespace starhop {

// Levels and ratings are places on one dial, from a child's play at 0 to the strongest level's.
inline constexpr int kTopOfDial = 1200;

struct Strength {
  static constexpr int kFullLevel = 20;

  // The ratings of levels 0 and 19.
  static int LeastElo();
  static int MostElo();
  // The steps between them are even.
  static int EloOfLevel(int level);

  // None at full strength.
  std::optional<int> Dial() const;

  int level = kFullLevel;
  bool by_elo = false;  // Then `elo` counts, and `level` does not
  int elo = 1500;
  std::optional<int> dial;  // Overrides the rest, so that the dial itself can be measured
};

}  // namespace starhop
