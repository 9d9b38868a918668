// Games turned into positions with the values that an evaluation should learn.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "tuning/learn/shard.h"

namespace starhop {

struct Sample {
  std::array<Hole, kMaxSeats * 10> holes;  // Each seat's army in turn
  Standings standings;
  Move best;
  std::uint8_t turn;

  // `board` is any position with the right rules.
  void SetUp(Position& board) const {
    board.SetArmies(holes);
    board.SetTurn(turn);
  }
};

inline constexpr double kUsualHindsight = 0.8;

// A turn's value blends its own search's with the next turn's value, which gets `hindsight` of the
// weight a round (TD(lambda)), and so on to the result. A lapse cuts the chain: what came after it
// says nothing of the position before.
void AppendSamples(const TrainingGame& game, double hindsight, std::vector<Sample>& samples);

}  // namespace starhop
