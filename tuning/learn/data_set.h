// Shards of any total size, read a shuffled chunk at a time.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include <absl/container/flat_hash_set.h>
#include <absl/status/statusor.h>

#include "engine/random.h"
#include "tuning/learn/samples.h"

namespace starhop {

class DataSet {
 public:
  static constexpr int kGamesPerBlock = 16;

  // Reads everything once, keeping only where each block of games starts. The rules must agree. A
  // game that comes again counts once. `for_roles`, the labels leave out what the own seat gains on
  // its rivals in an average turn, so that a network's scores do not assume weaker opponents.
  static absl::StatusOr<DataSet> Open(const std::vector<std::filesystem::path>& shards,
                                      double td_lambda, bool for_roles = false);

  const Rules& rules() const { return rules_; }
  std::int64_t training_turns() const { return training_turns_; }
  double td_lambda() const { return td_lambda_; }

  // Of the games and their order.
  std::uint64_t digest() const { return digest_; }

  // What a checkpoint of version 1 knows of the data: where the games before any damage start.
  std::uint64_t layout_digest() const { return layout_digest_; }

  // A line for each shard that has damage or repeated games.
  const std::vector<std::string>& warnings() const { return warnings_; }

  // From whole games that training never sees.
  std::span<const Sample> held_out() const { return held_out_; }

  // Passes every training sample to `use` once, in an order that `random` decides.
  absl::Status Stream(Random& random,
                      const std::function<absl::Status(std::span<const Segment>)>& use) const;

 private:
  struct Block {
    std::uint64_t offset;
    std::uint32_t shard;
    std::uint16_t games = 0;
    std::uint16_t repeats = 0;  // A bit for each game to pass over
  };

  // What is known of the shards while they are first read.
  struct Survey {
    absl::flat_hash_set<std::uint64_t> digests;
    std::vector<TrainingGame> held_out;
    std::size_t held_out_turns = 0;
    double own_margins = 0;  // Over the mean of the rivals, in the games that have a result
    double turns = 0;        // Of those games

    void Add(const TrainingGame& game, bool is_held_out);
  };

  absl::Status Index(std::uint32_t shard, Survey& survey);

  std::vector<std::filesystem::path> shards_;
  double td_lambda_ = 0;
  double own_gain_ = 0;
  Rules rules_;
  std::vector<Block> blocks_;
  std::vector<Sample> held_out_;
  std::vector<std::string> warnings_;
  std::int64_t training_turns_ = 0;
  std::uint64_t digest_ = 0;
  std::uint64_t layout_digest_ = 0;
};

}  // namespace starhop
