// A fixed set of searches. Its node count is the signature of a version of the search, and its
// speed a measure of the machine.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>

#include <absl/strings/string_view.h>

#include "engine/position.h"
#include "search/report.h"

namespace starhop::api {

inline constexpr int kFullBenchDepth = 100;

struct BenchSearch {
  absl::string_view searcher;  // As the Search option names it
  const Position& position;
  int depth;
  const Report& report;
};

struct BenchResult {
  std::int64_t nodes = 0;
  std::chrono::microseconds elapsed{0};
  bool stopped = false;
};

// No search passes `most_depth`. It has a player of its own, so no option counts.
BenchResult RunBench(int most_depth, const Signals& signals,
                     const std::function<void(const BenchSearch&)>& on_search);

}  // namespace starhop::api
