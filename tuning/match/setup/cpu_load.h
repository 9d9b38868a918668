// Fits a match to the machine's cores. On a clock, an engine that waits for one loses time.
#pragma once

#include <span>
#include <vector>

#include <absl/status/statusor.h>

#include "tuning/match/setup/settings.h"

namespace starhop::match {

// Its Threads option as the entrant sets it, or else as the started engine declares it.
int ThreadsOf(const Entrant& entrant, const client::Engine& engine);

// How many of the `wanted` games may run at once on a clock, if each keeps `threads` busy.
absl::StatusOr<int> FitToCores(int wanted, int threads, int cores, Overload overload);

// For each game that is to run at once, the CPUs that its engines are bound to, if any. `threads`
// has the count of each entrant.
absl::StatusOr<std::vector<std::vector<int>>> PlanWorkerCpus(const MatchSettings& settings,
                                                             std::span<const int> threads);

}  // namespace starhop::match
