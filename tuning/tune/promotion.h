// Whether a candidate takes the champion's place.
#pragma once

#include <cstdint>
#include <string>

#include "tuning/tune/duel_setup.h"

namespace starhop {

struct PromotionTest {
  DuelSetup setup;
  match::Entrant candidate;
  match::Entrant champion;
  double gain;  // The SPRT's elo1, against an elo0 of 0
  int most_rounds;
  std::uint64_t seed;
  std::string stem;  // Of the names of the games' files
};

struct Promotion {
  bool promoted;
  std::string score;  // The SPRT's, as the match manager words them
  std::string elo;
};

// Goes on from any games that are in the files.
absl::StatusOr<Promotion> Decide(const PromotionTest& test, Reporter& reporter);

}  // namespace starhop
