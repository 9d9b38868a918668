// The network in floating point, as it is trained.
#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "engine/random.h"
#include "search/eval/network.h"

namespace starhop {

// All weights lie in one array, so a gradient or an optimiser's state is a Model as well. Values
// are in moves and the policy is in logits.
class Model {
 public:
  // Each is laid out as in a Network.
  enum Part {
    kInputs,
    kInputBiases,
    kOutputs,
    kPolicy,
    kMoveRanks,
    kHoleCosts,
    kWaitCosts,
    kReachInputs,
    kReachBiases,
    kReachOutputs,
    kPartCount
  };

  // All zero.
  explicit Model(const NetworkShape& shape);

  // Small random weights, on top of the classical hole costs. `shape` has no roles.
  static Model Untrained(const Rules& rules, const NetworkShape& shape, Random& random);

  // The classical evaluation itself. Its random weights have no effect until it is trained.
  static Model Classical(const Rules& rules, const NetworkShape& shape, Random& random);

  static Model FromNetwork(const Network& network);

  // A copy of a model without a reach layer, with one that does nothing until it is trained.
  Model WithReach(int reach_width, Random& random) const;

  // A copy of a model without roles, with roles that are all alike until it is trained.
  Model WithRoles() const;

  Network Quantised(const Rules& rules) const;

  // The greatest size that quantising allows a weight.
  static float Limit(Part part);

  const NetworkShape& shape() const { return shape_; }
  std::span<float> all() { return weights_; }
  std::span<const float> all() const { return weights_; }
  std::span<float> operator[](Part part) { return all().subspan(starts_[part], SizeOf(part)); }
  std::span<const float> operator[](Part part) const {
    return all().subspan(starts_[part], SizeOf(part));
  }

 private:
  // In whole vectors.
  std::size_t SizeOf(Part part) const { return (counts_[part] + 15) / 16 * 16; }

  NetworkShape shape_;
  std::array<std::size_t, kPartCount> starts_{};
  std::array<std::size_t, kPartCount> counts_{};
  LineVector<float> weights_;
};

}  // namespace starhop
