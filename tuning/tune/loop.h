// Play, train, and promote on a won SPRT, over and over.
#pragma once

#include <string>

#include "tuning/learn/selfplay.h"
#include "tuning/learn/train.h"
#include "tuning/tune/duel_setup.h"

namespace starhop {

struct Loop {
  static constexpr int kMostCycles = 10'000;

  std::string folder;
  // Its network is the first champion, and its seed decides everything.
  SelfPlay selfplay{.games = 240'000, .nodes = 44};
  Training training{.shape = {.reach_width = 64},
                    .schedule = {.epochs = 1, .batch = 1024, .rate = 0.0005, .policy_weight = 0.2},
                    .td_lambda = 0.6};
  DuelSetup setup;
  int cycles = 40;  // Of playing and training, which share a generation's games
  int window = 3;   // Cycles of games that training reads
  int warm_up = 0;  // The first generations, which play one ply and train at a higher rate
  int generations = 100;
  int patience = 3;  // Failures in a row after which gains are taken to have flattened
  double gain = 20;  // The SPRT's elo1, against an elo0 of 0
  int most_rounds = 1000;

  std::string StatePath() const { return folder + "/loop.json"; }
};

// Keeps the champion in the folder as best.net, from the start.
absl::Status Run(const Loop& job, Reporter& reporter);

}  // namespace starhop
