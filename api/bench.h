// A fixed set of searches. Its node count is the signature of a version of the search, and its
// speed a measure of the machine.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "protocol/server/parse/words.h"
#include "search/limits.h"

namespace starhop {

struct BenchResult {
  std::int64_t nodes = 0;
  std::chrono::microseconds elapsed{0};
  bool stopped = false;
};

// From the words after `bench`: the depth that no search may pass.
absl::StatusOr<int> ParseBenchDepth(Words words);

// Has a player of its own, so no option counts. `on_line` gets a line for each search.
BenchResult RunBench(int most_depth, const Signals& signals,
                     const std::function<void(absl::string_view)>& on_line);

// Ends "N nodes M nps".
std::string BenchSummary(const BenchResult& result);

}  // namespace starhop
