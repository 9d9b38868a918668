#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"
#include "engine/random.h"

namespace starhop {

struct Opening {
  Position start;
  std::vector<Move> moves;

  Position End() const;
};

// Any legal move if none gains ground. The game is not over.
Move RandomForwardMove(const Position& position, Random& random);

// A seeded series of openings of random forward moves, no two ending in the same position. They
// grow longer when those of one length run short, and repeat only if games are too short for that.
class OpeningMaker {
 public:
  // Without `plies`, each seat makes two to four moves, fewer with more players. No opening takes
  // more than half of a game that ends after `most_rounds`.
  OpeningMaker(const Rules& rules, std::uint64_t seed, std::optional<int> plies, int most_rounds);

  Opening Next();

 private:
  std::optional<Opening> Draw();

  Position start_;
  Random random_;
  int most_plies_;
  int plies_;
  // By a position's key. A clash only costs another draw, so the size can be fixed.
  std::vector<bool> seen_ = std::vector<bool>(1 << 24);
};

}  // namespace starhop
