#pragma once

#include <cstdint>
#include <optional>

#include "engine/random.h"
#include "search/searcher.h"

namespace starhop {

// The baseline: the greatest fall in distance, ties at random.
class GreedySearcher final : public Searcher {
 public:
  // 0 takes a seed from the clock. Setting the same seed again changes nothing.
  void SetSeed(std::uint64_t seed);

  Report Search(const Job& job) override;
  void Forget() override { random_.reset(); }

 private:
  std::uint64_t seed_ = 0;
  std::optional<Random> random_;
};

}  // namespace starhop
