// A quantised network and its file. docs/networks.md describes both.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>
#include <boost/align/aligned_allocator.hpp>

#include "engine/position.h"
#include "search/network_file.h"

namespace starhop {

// Starts an array on a cache line, so that no vector load straddles two.
template <class T>
using LineAllocator = boost::alignment::aligned_allocator<T, 64>;

template <class T>
using LineVector = std::vector<T, LineAllocator<T>>;

// A network sees the board from each seat in turn, the viewer. Each seat's marbles are a plane of
// inputs, chosen by how far round the star its home is from the viewer's.
constexpr int PlaneCount(int players) { return players == 4 ? 6 : players; }

inline int PlaneOf(const Position& position, Seat viewer, Seat seat) {
  const int points = position.map(seat).home_point - position.map(viewer).home_point;
  return (points + kPointCount) % kPointCount * PlaneCount(position.players()) / kPointCount;
}

struct NetworkShape {
  static constexpr int kMaxWidth = 1024;

  int players = 2;
  int width = 256;        // Of the accumulator, whose halves multiply to give the features
  int policy_width = 64;  // How much of the accumulator ranks moves
  int reach_width = 0;  // Of a second such layer, over what a seat's marbles can reach; 0 for none
  // Whether some weights depend on a seat's role: how many turns it comes after the engine's own.
  bool has_roles = false;

  int roles() const { return has_roles ? players : 1; }
  int RoleOf(Seat seat, Seat own) const { return has_roles ? TurnsBetween(own, seat, players) : 0; }
  // The engine's own seat has one policy, and its rivals share another.
  int policies() const { return has_roles ? 2 : 1; }
  static int PolicyOf(int role) { return role == 0 ? 0 : 1; }
  // The place of the weights that read a layer.
  int HeadOf(int role, int wait) const { return role * players + wait; }
  int heads() const { return roles() * players; }

  int features() const { return width / 2; }
  int reach_features() const { return reach_width / 2; }
  absl::Status Check() const;
  bool operator==(const NetworkShape&) const = default;
};

struct Network {
  // What stands for 1.0 in each kind of number, as a power of two.
  static constexpr int kActivationBits = 9;
  static constexpr int kWeightBits = 10;  // Outputs and policy
  static constexpr int kMaxActivation = (1 << kActivationBits) - 1;
  // Later weights lie within this many times 1.0, so that no sum overflows.
  static constexpr int kMaxWeight = 4;
  // An output of 1.0 is one move, and a policy logit of 1.0 is this many centimoves of rank.
  static constexpr int kRankPerLogit = 64;

  // All weights zero.
  Network(const Rules& for_rules, const NetworkShape& of_shape);

  Rules rules;
  NetworkShape shape;
  std::uint32_t checksum = 0;  // Of the file that it came from

  // Cells are as the viewer sees them. A seat's wait is the turns before its own.
  LineVector<std::int16_t> inputs;         // [plane][cell][width]
  LineVector<std::int16_t> input_biases;   // [role][width]
  LineVector<std::int16_t> outputs;        // [head][features]
  LineVector<std::int16_t> policy;         // [policy][from, to][cell][policy_width]
  LineVector<std::int16_t> move_ranks;     // [policy][from][to], in centimoves
  LineVector<std::int16_t> hole_costs;     // [role][cell], in centimoves
  LineVector<std::int16_t> wait_costs;     // [head], in centimoves
  LineVector<std::int16_t> reach_inputs;   // [kReachInputCount][reach_width]
  LineVector<std::int16_t> reach_biases;   // [role][reach_width]
  LineVector<std::int16_t> reach_outputs;  // [head][reach_features]

  // Such as "2p-5f3a9c01".
  std::string Name() const;
};

std::string NetworkBytes(const Network& network);
absl::StatusOr<Network> ParseNetwork(absl::string_view bytes);

// From the header alone, with no check of the rest.
absl::StatusOr<Rules> RulesOfNetwork(absl::string_view bytes);

// A copy that claims other house rules: a good start for learning them.
absl::StatusOr<Network> ForRules(Network network, const Rules& rules);

}  // namespace starhop
