#include "search/eval/reach.h"

namespace starhop {

ReachInputs ReachInputsOf(const Position& position, Seat seat, const JumpGains& gains) {
  static constexpr std::array<std::uint8_t, kMostGain + 1> kAsSet = {0, 1, 2, 4, 8, 16, 32};
  const ByHole<std::uint8_t>& cell = position.map(seat).seen_cell;
  ReachInputs found;
  std::uint16_t* input = found.inputs.data();
  unsigned once = 0, twice = 0;
  const std::uint8_t* gain = gains.data();
  for (const Hole hole : position.marbles(seat)) {
    const unsigned member = kAsSet[*gain];
    *input++ = static_cast<std::uint16_t>(cell[hole] * (kMostGain + 1) + *gain++);
    twice |= once & member;
    once |= member;
  }
  input[0] = static_cast<std::uint16_t>(kFirstGainSetInput + once);
  input[1] = static_cast<std::uint16_t>(kFirstGainSetInput + kGainSetCount + twice);
  found.count = position.rules().marbles + 2;
  return found;
}

void FindReachInputs(const Position& position, BySeat<ReachInputs>& found) {
  BySeat<JumpGains> gains;
  FindJumpGains(position, gains);
  for (Seat seat = 0; seat < position.players(); ++seat) {
    found[seat] = ReachInputsOf(position, seat, gains[seat]);
  }
}

}  // namespace starhop
