// Everything that describes a match.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include "engine/rules.h"
#include "protocol/client/engine.h"
#include "tuning/match/setup/time_control.h"
#include "tuning/stats/sprt.h"

namespace starhop::match {

inline constexpr int kMostEngines = 64;
inline constexpr int kMostRounds = 1'000'000;
inline constexpr int kMostConcurrency = 1024;
inline constexpr int kMostGameRounds = 5000;
inline constexpr int kMostOpeningPlies = 1000;

// Shards cannot tell each other a fresh seed, so without one given they all take this.
inline constexpr std::uint64_t kSharedSeed = 1;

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
  int first = 1;             // In the order of play; past the end it wraps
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

// What the comment on each move says, beside its score, depth and time.
struct MoveNotes {
  bool minimal = false;  // Not even those
  bool nodes = false, seldepth = false, nps = false, hashfull = false, pv = false;
  bool time_left = false, latency = false;
  std::vector<std::string> line_patterns;  // Regular expressions, for lines of the search to quote
};

struct RecordSettings {
  std::string path;  // Empty to keep no games
  bool append = true;
  bool resume = false;
  MoveNotes notes;
  std::string event = "Starhop match";
  std::string site = "?";
};

struct LogSettings {
  std::string path;  // Empty for no log
  bool append = true;
  bool with_engine_lines = true;
  bool echo = false;  // The engines' lines go to standard output too
};

// The last position of each game, a FEN a line.
struct EpdSettings {
  std::string path;  // Empty for none
  bool append = true;
};

// What to do when a timed match would keep more threads busy than there are cores.
enum class Overload : std::uint8_t { kRefuse, kAllow, kPlayFewerGames };

struct MatchSettings {
  std::vector<Entrant> engines;
  Rules rules;
  Format format = Format::kRoundRobin;
  int leaders = 1;  // The engines that run a gauntlet
  int rounds = 2;
  bool last_game_dropped = false;  // For an odd number of games
  OpeningSettings openings;
  std::optional<std::uint64_t> seed;  // By default a fresh one, or kSharedSeed for a shard
  Adjudication adjudication;
  std::optional<Sprt> sprt;  // Ends the match at its verdict, unless it is sharded
  bool rates = false;        // The second of two engines is Starhop, and rates the first
  int concurrency = 1;
  Shard shard;
  RecordSettings record;
  LogSettings log;
  EpdSettings epd;
  bool swap_seats = true;      // Otherwise a pairing's first engine keeps one seat
  bool reverse_seats = false;  // It starts from the last seat
  Overload overload = Overload::kRefuse;
  // Binds the engines of each concurrent game to CPUs of their own, from these. Empty for all that
  // we may use.
  std::optional<std::vector<int>> affinity;
  Milliseconds pause{0};  // Between two games of one worker
  bool check_mate_pvs = false;
  bool show_latency = false;
  bool strict = false;  // Fails at the first forfeit or false mate
};

absl::Status CheckEntrant(const Entrant& entrant, const Rules& rules);
absl::Status CheckSprt(const Sprt& sprt, int engines, const Rules& rules);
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
