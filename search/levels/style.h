// Styles and variety: leanings towards some moves over others that are nearly as good.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/position.h"
#include "search/settings.h"

namespace starhop {

// What a style costs a level of this rating, or gains it if negative. The dial makes up for it.
int EloLostTo(Style style, int elo, int sides);

// The mover's, in one position.
class Preferences {
 public:
  Preferences(const Position& position, const Settings& settings, SearchKind searcher);

  // Centimoves to add to a legal move's score when the moves are compared. Only a move forward ever
  // gets more than 0, so no leaning can cause shuffling or camping.
  int BonusFor(Move move) const;

  // Puts the moves in a random order if play is to vary, which decides between mirror images.
  void Shuffle(std::vector<Move>& moves) const;

 private:
  int StyleBonus(Move move) const;

  const Position& position_;
  Style style_;
  int zeal_ = 0;  // Percent
  BySeat<int> longest_jumps_{};
  int variety_ = 0;  // In centimoves
  std::uint64_t seed_ = 0;
};

}  // namespace starhop
