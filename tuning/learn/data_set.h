// Shards of any total size, read a shuffled chunk at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/random.h"
#include "tuning/learn/samples.h"

namespace starhop {

class DataSet {
 public:
  // Reads everything once, keeping only where each block of games starts. The rules must agree.
  static absl::StatusOr<DataSet> Open(const std::vector<std::filesystem::path>& shards,
                                      double hindsight);

  const Rules& rules() const { return rules_; }
  std::int64_t training_turns() const { return training_turns_; }
  std::uint64_t fingerprint() const { return fingerprint_; }

  // One line for each shard that has a damaged tail.
  const std::vector<std::string>& warnings() const { return warnings_; }

  // From whole games that training never sees.
  std::span<const Sample> held_out() const { return held_out_; }

  // Passes every training sample to `use` once, in an order that `random` decides.
  absl::Status Stream(Random& random,
                      const std::function<absl::Status(std::span<const Stretch>)>& use) const;

 private:
  struct Block {
    std::uint64_t offset;
    std::uint32_t shard;
  };

  absl::Status Index(std::uint32_t shard);

  std::vector<std::filesystem::path> shards_;
  double hindsight_ = 0;
  Rules rules_;
  std::vector<Block> blocks_;
  std::vector<Sample> held_out_;
  std::vector<std::string> warnings_;
  std::int64_t training_turns_ = 0;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace starhop
