// Games turned into positions with the values that an evaluation should learn.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tuning/learn/shard.h"

namespace starhop {

struct Sample {
  std::array<Hole, kMaxSeats * 10> holes;  // Each seat's army in turn
  Standings standings;
  Move best;
  Move played;
  std::uint8_t turn;
  std::uint8_t own;  // The seat that a network with roles takes for its own
  bool joined;       // Whether `played` leads to the sample before this one

  // `board` is any position with the right rules.
  void SetUp(Position& board) const {
    board.SetArmies(holes);
    board.SetTurn(turn);
  }
};

inline constexpr double kUsualTdLambda = 0.8;

// A turn's value blends its own search's with the next turn's value, which gets `td_lambda` of the
// weight a round (TD(λ)), and so on to the result. A lapse cuts the chain: what came after it
// says nothing of the position before. The own seat's value is less by `own_gain` a turn.
void AppendSamples(const TrainingGame& game, double td_lambda, std::vector<Sample>& samples,
                   double own_gain = 0);

// Joined samples, from the latest back. They differ by a marble each, so a network learns from a
// whole segment for little more than the cost of its first position.
using Segment = std::span<const Sample>;
std::vector<Segment> SplitIntoSegments(std::span<const Sample> samples, int players);

}  // namespace starhop
