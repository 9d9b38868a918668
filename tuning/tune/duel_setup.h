// Where spsa, loop and levels try two versions of the engine against each other, through the
// protocol.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "tuning/learn/reporter.h"
#include "tuning/match/play/match.h"

namespace starhop {

using EngineOptions = std::vector<std::pair<std::string, std::string>>;

struct DuelSetup {
  std::string engine;
  EngineOptions options;  // For both sides
  Rules rules;
  match::Allowance allowance;
  int concurrency = 1;  // On a clock, no more games run at once than the cores can serve

  // Reads the allowance from the value of --limit.
  absl::Status SetLimit(const std::string& text);

  match::Entrant Entrant(const std::string& name, const EngineOptions& own) const;

  // With more players the first sits alone among copies of the second.
  match::MatchSettings Duel(match::Entrant first, match::Entrant second, int rounds,
                            std::uint64_t seed) const;

  // Starts the engine with the options for both sides.
  absl::StatusOr<std::unique_ptr<client::Engine>> StartEngine() const;
};

// Keeps the games in `path`, and goes on from those that are there.
absl::StatusOr<match::MatchState> PlayToTheEnd(match::MatchSettings settings,
                                               const std::string& path, Reporter& reporter);

}  // namespace starhop
