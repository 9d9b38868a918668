#pragma once

#include <cstdint>

#include "search/searcher.h"

namespace starhop {

// Monte Carlo graph search: PUCT with no random playouts. A new node evaluates its likeliest moves.
// A node counted is one playout, and each unit of depth is half as many playouts again.
class MctsSearcher final : public Searcher {
 public:
  Report Search(const Job& job) override;
  void Forget() override { generation_ = 0; }

 private:
  std::uint8_t generation_ = 0;
};

}  // namespace starhop
