#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "tuning/learn/reporter.h"
#include "tuning/learn/trainer.h"

namespace starhop {

struct Training {
  std::string out;
  std::vector<std::filesystem::path> shards;
  std::shared_ptr<const Network> start;  // Null to start afresh with `shape`
  NetworkShape shape;                    // The data decides its players, and it has no roles
  bool adds_roles = false;
  Schedule schedule;
  double td_lambda = kUsualTdLambda;
  int threads = 1;
};

// Writes the network to `out`, and a plot of the losses beside it. Goes on from its checkpoint if
// an earlier run was cut short.
absl::Status Run(const Training& job, Reporter& reporter);

}  // namespace starhop
