#pragma once

#include <memory>
#include <vector>

#include "search/eval/network.h"
#include "search/settings.h"

namespace starhop {

// The embedded networks, and any that the user has put before them.
class NetworkLibrary {
 public:
  NetworkLibrary();

  // Replaces the one for the same rules, if there is one.
  void Add(std::shared_ptr<const Network> network);

  // One trained for `rules`, or else the standard one for that many players where it helps. Null
  // for the classical evaluation.
  const Network* Choose(const Rules& rules, EvalKind kind) const;

 private:
  const Network* TrainedFor(Rules rules) const;

  std::vector<std::shared_ptr<const Network>> networks_;
};

}  // namespace starhop
