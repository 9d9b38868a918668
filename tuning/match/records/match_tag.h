// The PGN tags that place a game in its match. With them the games are the whole state of the
// match, so resuming and merging need no other file.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include "engine/pgn_scanner.h"
#include "tuning/match/setup/engine_files.h"
#include "tuning/match/setup/key_values.h"
#include "tuning/match/setup/schedule.h"

namespace starhop::match {

struct MatchTag {
  static constexpr int kVersion = 2;

  std::string run;  // Tells apart two runs of one match in the same file
  Plan plan;
  std::int64_t games = 0;  // Planned, in all shards
  Shard shard;
  // Digests of whatever else shapes the games.
  std::string entrants, referee, openings;
  std::optional<Sprt> sprt;
  int version = kVersion;
  // Not in version 1.
  std::int64_t book_size = 0;  // 0 without a book
  FileDigests files;

  // All but the run, the seed, the openings and the files.
  static MatchTag For(const MatchSettings& settings);

  // Sets the tags Match, GameNumber and SPRT.
  void Stamp(std::int64_t game, GameRecord& record) const;

  // Such as "other openings". Empty if the games of both belong to one match.
  std::string DifferenceFrom(const MatchTag& other) const;
};

// The place of a stored game in its match.
struct StampedGame {
  MatchTag match;
  std::int64_t game = 0;
};

// NotFound if the game has no Match tag, and Unimplemented if that is of a later version.
absl::StatusOr<StampedGame> ReadStamp(const ScannedGame& game);

// Eight hexadecimal digits, the same on every machine.
std::string Digest(absl::string_view text);

// "K/N".
absl::StatusOr<Shard> ParseShard(absl::string_view text);

// From elo0, elo1, alpha, beta and model.
Sprt ReadSprt(KeyValues& keys);

}  // namespace starhop::match
