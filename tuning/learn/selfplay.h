#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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
  // By default the file's. A new file gets a fresh one, or 1 if it is one of several shards.
  std::optional<std::uint64_t> seed;
  // This run plays every `shard_count`-th game, from the `shard`-th.
  int shard = 1;
  int shard_count = 1;
  int threads = 1;
};

// For messages and state files: "mcts"; and a network by its checksum, with 0 for "classical".
std::string SearchText(SearchKind search);
std::string NetworkText(std::uint32_t checksum);

// Plays the games that the shard does not hold yet.
absl::Status Run(const SelfPlay& job, Reporter& reporter);

}  // namespace starhop
