// Self-play games on disk. docs/tuning.md describes the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/position.h"

namespace starhop {

// How each seat stands against seat A, in centimoves.
using Standings = BySeat<std::int16_t>;
Standings AgainstSeatA(const BySeat<int>& values, int players);

struct SearchedTurn {
  Move played;
  Move best;                           // The search's choice, which a lapse may have overruled
  std::optional<Standings> standings;  // None once the search sees the result
};

struct TrainingGame {
  std::uint32_t number = 0;
  Position start;
  std::vector<SearchedTurn> turns;
  // The result as margins: minus the moves that each seat still needed. None if it was cut off.
  std::optional<Standings> result;

  // The seat of a network with roles. The others are its rivals.
  Seat own() const { return static_cast<Seat>(number % start.players()); }
};

// What made a shard. A run goes on with a shard only if all of it is the same.
struct ShardHeader {
  Rules rules;
  std::uint64_t seed = 0;
  std::uint32_t nodes = 0;
  std::uint32_t network_checksum = 0;  // 0 for the classical evaluation
  std::uint8_t search = 0;             // A SearchKind

  bool operator==(const ShardHeader&) const = default;
};

std::string HeaderBytes(const ShardHeader& header);
std::string GameBytes(const TrainingGame& game);

class ShardReader {
 public:
  static absl::StatusOr<ShardReader> Open(const std::filesystem::path& path);

  const ShardHeader& header() const { return header_; }

  // None at the end, or after a failure. Damaged records are passed over.
  std::optional<TrainingGame> Next();

  // Fails if the file cannot be read, or if a shard with another header was joined to it.
  const absl::Status& status() const { return status_; }

  // What has been passed over so far: runs of bytes that hold no game.
  int gaps() const { return gaps_; }

  // Those, in a line for the user. Empty if there are none.
  std::string Damage() const;

  // Whether the file ends within the record after the last good game, as a crash leaves it.
  bool EndsInTornRecord();

  // Just past the last good game.
  std::uint64_t offset() const { return offset_; }
  void Seek(std::uint64_t offset);

 private:
  std::string Read(std::size_t size);
  std::optional<std::string> ReadRecord();
  std::optional<TrainingGame> ReadGame();
  std::optional<TrainingGame> SkipToGame();

  std::string path_;
  std::uint64_t size_ = 0;
  std::ifstream file_;
  ShardHeader header_;
  std::uint64_t offset_ = 0;
  bool at_end_ = false;
  int gaps_ = 0;
  std::uint64_t lost_bytes_ = 0;
  absl::Status status_;
};

}  // namespace starhop
