// Samples as the network meets them: from every seat's view, with their legal moves.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/move.h"
#include "engine/random.h"
#include "search/eval/network.h"
#include "search/eval/reach.h"
#include "tuning/learn/samples.h"

namespace starhop {

struct Example {
  struct Choice {
    std::uint8_t from;  // Places in `policy_rows`
    std::uint8_t to;
    std::uint16_t pair;  // In the move ranks
  };

  Seat mover;
  BySeat<float> standings;  // In moves
  // For each viewer, the inputs by which this differs from the example before.
  BySeat<std::uint16_t> off;
  BySeat<std::uint16_t> on;
  BySeat<ReachInputs> reach;  // If the network has a layer for them

  int choice_count;  // 0 if the policy has nothing to learn here
  int best_choice;
  int policy_row_count;
  std::array<std::uint16_t, kHoleCount> policy_rows;
  std::array<Choice, kMaxMoves> choices;
};

// The examples of one segment.
class ExampleBuilder {
 public:
  ExampleBuilder(const Rules& rules, const NetworkShape& shape)
      : board_(rules), with_reach_(shape.reach_width > 0) {}

  // Bit i of `with_policy` says whether the i-th example gets its moves. Only two players can be
  // `mirrored`: with more, a mirror reverses the order of play.
  void Prepare(Segment segment, bool mirrored, std::uint64_t with_policy);

  std::span<const Example> examples() const { return std::span(examples_).first(size_); }

  Seat own() const { return own_; }

  // The inputs of the first example. The viewer's own marbles are those below kHoleCount.
  std::span<const std::uint16_t> inputs(Seat viewer) const {
    return std::span(inputs_[viewer]).first(board_.players() * board_.rules().marbles);
  }

 private:
  Position board_;
  bool with_reach_;
  Seat own_ = 0;
  BySeat<std::array<std::uint16_t, kMaxSeats * 10>> inputs_{};
  std::vector<Example> examples_;
  std::size_t size_ = 0;
};

}  // namespace starhop
