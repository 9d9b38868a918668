// Simultaneous perturbation stochastic approximation: nudge every parameter at random, play the
// nudged engine against its opposite, and move towards the winner.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuning/learn/reporter.h"
#include "tuning/tune/duel_setup.h"

namespace starhop {

struct Spsa {
  std::string state_path;
  DuelSetup setup;
  std::vector<std::string> parameters;  // Spin options; "_PLAYERS" may be left off
  int iterations = 1000;
  int rounds = 4;                     // An iteration
  double nudge = 0.08;                // At the last iteration, as a share of a parameter's range
  double rate = 0.004;                // At the last iteration, nudges moved for each game won
  std::optional<std::uint64_t> seed;  // By default the state file's, or else a fresh one
};

// Prints the tuned values as options.
absl::Status Run(const Spsa& job, Reporter& reporter);

}  // namespace starhop
