// Everything that describes a match.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include "engine/rules.h"
#include "protocol/client/engine.h"
#include "tuning/common/sprt.h"
#include "tuning/match/time_control.h"

namespace starhop::match {

inline constexpr int kMostEngines = 64;
inline constexpr int kMostRounds = 1'000'000;
inline constexpr int kMostConcurrency = 1024;
inline constexpr int kMostGameRounds = 5000;
inline constexpr int kMostOpeningPlies = 1000;
inline constexpr std::uint64_t kDefaultSeed = 1;

struct Entrant {
  std::string name;  // Empty for its program's
  client::EngineSetup setup;
  Allowance allowance;
  bool restart = false;  // A new process for every game
};

enum class Format : std::uint8_t { kRoundRobin, kGauntlet };

struct OpeningSettings {
  enum class Kind : std::uint8_t { kEpd, kPgn };

  // By the name's ending.
  static Kind KindOf(absl::string_view path);

  std::string path;  // Empty for openings made from the seed
  Kind kind = Kind::kEpd;
  bool shuffled = false;
  std::optional<int> plies;  // The most to take from a game, or the length of those made
  int first = 1;
};

// Scores are in hundredths of a move, and counts are of each engine's own moves.
struct Adjudication {
  struct Resign {
    int moves = 1;
    int score = 0;
    bool two_sided = false;
  };
  struct Draw {
    int from_round = 0;
    int moves = 1;
    int score = 0;
  };

  // These two apply to two players only.
  std::optional<Resign> resign;
  std::optional<Draw> draw;
  int most_rounds = kMostGameRounds;  // Then the least distance wins
};

// Shard K of N plays rounds K, K + N, K + 2N and so on.
struct Shard {
  int number = 1;
  int count = 1;

  bool operator==(const Shard&) const = default;
};

struct RecordSettings {
  std::string path;  // Empty to keep no games
  bool append = true;
  bool resume = false;
  bool with_nodes = false;
  std::string event = "Starhop match";
  std::string site = "?";
};

struct LogSettings {
  std::string path;  // Empty for no log
  bool append = true;
  bool with_engine_lines = true;
};

struct MatchSettings {
  std::vector<Entrant> engines;
  Rules rules;
  Format format = Format::kRoundRobin;
  int leaders = 1;  // The engines that run a gauntlet
  int rounds = 2;
  bool last_game_dropped = false;  // For an odd number of games
  OpeningSettings openings;
  // By default kDefaultSeed, but from the clock for a shuffled book that is not sharded.
  std::optional<std::uint64_t> seed;
  Adjudication adjudication;
  std::optional<Sprt> sprt;  // Ends the match at its verdict, unless it is sharded
  int concurrency = 1;
  Shard shard;
  RecordSettings record;
  LogSettings log;
};

absl::Status CheckEntrant(const Entrant& entrant, const Rules& rules);
absl::Status CheckSprt(const Sprt& sprt, int engines, int players);
absl::Status CheckSettings(const MatchSettings& settings);

// An engine's error, with its name before it.
absl::Status FromEngine(absl::string_view name, const absl::Status& status);

// As typed: "cmd=starhop option.Hash=64 tc=10+0.1".
std::string SetupText(const Entrant& entrant);

// Its name, or else its program's.
std::string NameOf(const Entrant& entrant);

// A name for each engine. The second of one name gets "-2" after it, and so on.
std::vector<std::string> DistinctNames(const std::vector<Entrant>& engines);

}  // namespace starhop::match
