// A network's inputs for what each seat's marbles can gain by jumps, were it that seat's turn.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/jump_gains.h"

namespace starhop {

// Each marble has an input for its cell and its best gain. Two more give the set of gains that some
// marble has, and the set that two or more have, from which the layer can tell the best few.
inline constexpr int kFirstGainSetInput = kHoleCount * (kMostGain + 1);
inline constexpr int kGainSetCount = 1 << kMostGain;
inline constexpr int kReachInputCount = kFirstGainSetInput + 2 * kGainSetCount;

struct ReachInputs {
  std::array<std::uint16_t, kMaxMarbles + 2> inputs;
  int count;

  std::span<const std::uint16_t> all() const { return std::span(inputs).first(count); }
};

ReachInputs ReachInputsOf(const Position& position, Seat seat, const JumpGains& gains);

void FindReachInputs(const Position& position, BySeat<ReachInputs>& found);

}  // namespace starhop
