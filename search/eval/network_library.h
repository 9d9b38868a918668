#pragma once

#include <memory>
#include <vector>

#include "search/eval/network.h"
#include "search/settings.h"

namespace starhop {

// The embedded networks, and any that the user has put before them. An embedded one is read when it
// is first chosen. Either choice is null for the classical evaluation.
class NetworkLibrary {
 public:
  // Replaces the one for the same rules, if there is one.
  void Add(std::shared_ptr<const Network> network);

  // One trained for `rules`, or else for the nearest rules that have one.
  const Network* Strongest(const Rules& rules, EvalKind kind) const;

  // The levels keep the networks that they were measured with, so that none drifts in strength.
  const Network* ForLevels(const Rules& rules, EvalKind kind) const;

 private:
  const Network* AddedFor(const Rules& rules) const;

  std::vector<std::shared_ptr<const Network>> added_;
};

}  // namespace starhop
