// Play, train, and promote on a won SPRT, over and over.
#pragma once

#include <optional>
#include <string>

#include "tuning/learn/selfplay.h"
#include "tuning/learn/train.h"
#include "tuning/tune/duel_setup.h"

namespace starhop {

struct Loop {
  std::string folder;
  // Its network is the first champion, and its seed decides everything.
  SelfPlay selfplay{.games = 30'000, .nodes = 44};
  Training training{.shape = {.reach_width = 64},
                    .schedule = {.epochs = 1, .rate = 0.001, .policy_weight = 0.2},
                    .td_lambda = 0.6};
  DuelSetup setup;
  int window = 4;  // Generations of games that training reads
  int generations = 100;
  int patience = 3;  // Failures in a row after which gains are taken to have flattened
  double gain = 20;  // The SPRT's elo1, against an elo0 of 0
  int most_rounds = 1000;
};

// The settings whose defaults change as training improves.
struct TrainingDefaults {
  int games;
  int nodes;
  int epochs;
  int reach_width;
  double td_lambda;
  bool adds_roles;
};

// That of the run in `folder`, if one has begun there.
std::optional<TrainingDefaults> DefaultsOfRun(const std::string& folder);

// Keeps the champion in the folder as best.net, from the start.
absl::Status Run(const Loop& job, Reporter& reporter);

}  // namespace starhop
