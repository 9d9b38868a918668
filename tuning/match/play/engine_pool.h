#pragma once

#include <list>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "tuning/match/play/match_log.h"
#include "tuning/match/play/referee.h"

namespace starhop::match {

// The engine processes of one worker, kept from game to game. Every seat has its own, so copies of
// an engine share no thoughts.
class EnginePool {
 public:
  // `worker` tells the pools apart in the log.
  EnginePool(const MatchSettings& settings, int worker, MatchLog& log)
      : settings_(settings), names_(DistinctNames(settings.engines)), worker_(worker), log_(log) {}

  // Starts each engine once, and returns how many threads each searches with. The error names the
  // first that cannot play.
  absl::StatusOr<std::vector<int>> TryEach(const std::stop_token& cancel);

  // From now on its engines run on these CPUs alone, unless there are none.
  void Bind(std::vector<int> cpus);

  // Valid until the next call. They may not be running yet.
  std::vector<Contestant> SeatEngines(std::span<const int> engines);

 private:
  struct Member {
    Member(int entrant_index, client::EngineSetup setup)
        : entrant(entrant_index), engine(std::move(setup)) {}

    int entrant;
    client::Engine engine;
  };

  client::EngineSetup SetupFor(int entrant);

  const MatchSettings& settings_;
  std::vector<std::string> names_;
  int worker_;
  MatchLog& log_;
  std::vector<int> cpus_;
  std::list<Member> members_;  // The most recently seated first
  int members_made_ = 0;
};

}  // namespace starhop::match
