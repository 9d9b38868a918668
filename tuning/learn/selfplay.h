#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include <absl/status/status.h>

#include "search/eval/network.h"
#include "search/settings.h"
#include "tuning/learn/reporter.h"

namespace starhop {

struct SelfPlay {
  std::string out;
  Rules rules;
  std::shared_ptr<const Network> network;  // Null for the classical evaluation
  SearchKind search = SearchKind::kAuto;
  int games = 10'000;
  int nodes = 1500;
  std::uint64_t seed = 1;
  // This run plays every `shard_count`-th game, from the `shard`-th.
  int shard = 1;
  int shard_count = 1;
  int threads = 1;
};

// Plays the games that the shard does not hold yet.
absl::Status Run(const SelfPlay& job, Reporter& reporter);

}  // namespace starhop
