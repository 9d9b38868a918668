#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"

namespace starhop::api {

// The positions of a two-player game, pieced together from those that the CCP referee sends. It
// sends only every other one, and says nothing when a new game starts.
class CcpHistory {
 public:
  // Takes `position` as the latest, and gives it the draws that now threaten.
  void Enter(Position& position, int ply_limit);

  // The same for a position that is one move on from the latest.
  void Follow(Position& position);

 private:
  void Rewind(const Position& position);
  std::vector<std::uint64_t> SeenTwice() const;

  int first_ply_ = 0;
  std::vector<std::uint64_t> keys_;  // One a ply
  std::optional<Position> latest_;
};

}  // namespace starhop::api
