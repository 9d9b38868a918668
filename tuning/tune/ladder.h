// Measures the levels by matches, each rung against the one below, from the greedy player up.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "tuning/learn/reporter.h"
#include "tuning/tune/duel_setup.h"

namespace starhop {

struct Ladder {
  // The dial needs no table. The others check or refine the one that the engine was built with.
  enum class Scale : std::uint8_t { kDial, kLevel, kElo };

  std::string folder;
  DuelSetup setup;
  Scale scale = Scale::kDial;
  // Places on the scale. By default the whole of it, in steps of 100, 4 or 250.
  int from = -1;
  int to = -1;
  int step = -1;
  int rounds = 1000;                  // Between the cheapest rungs
  std::optional<std::uint64_t> seed;  // By default the folder's, or else a fresh one
};

// Leaves the games in the folder, with ladder.json, ladder.svg, and ladder.inc for the whole dial.
absl::Status Run(const Ladder& job, Reporter& reporter);

}  // namespace starhop
