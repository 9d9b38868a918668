#include "search/eval/network_state.h"

#include <cstring>

namespace starhop {
namespace {

std::uint64_t ReachKey(const Hole* army, const JumpGains& gains, Seat seat, int wait) {
  static_assert(sizeof gains == 16 && Position::kArmySlots == 16);
  std::uint64_t words[4];
  std::memcpy(&words[0], army, 16);
  std::memcpy(&words[2], gains.data(), 16);
  // A gain needs only half of its byte.
  return Scramble(Scramble(words[0] + Scramble(words[1])) + (words[2] << 4 | words[3])) ^
         Scramble(seat * kMaxSeats + wait);
}

}  // namespace

NetworkState::NetworkState(const Network& network, const Position& root, Seat own)
    : network_(network),
      stride_(root.players() * network.shape.width),
      accumulators_(LineAllocator<std::int16_t>().allocate((kMaxPly + 1) * stride_)),
      known_reach_(network.shape.reach_width > 0 ? 1 << kKnownReachBits : 0) {
  for (Seat viewer = 0; viewer < root.players(); ++viewer) {
    const std::uint8_t* cells = views_.cells[viewer] = root.map(viewer).seen_cell.data();
    std::array<std::uint16_t, kHoleCount> inputs;
    std::size_t count = 0;
    for (Seat seat = 0; seat < root.players(); ++seat) {
      const int first = views_.first_input[seat][viewer] = PlaneOf(root, viewer, seat) * kHoleCount;
      for (const Hole hole : root.marbles(seat)) inputs[count++] = first + cells[hole];
    }
    views_.roles[viewer] = network.shape.RoleOf(viewer, own);
    SumInputs(network, views_.roles[viewer], std::span(inputs).first(count),
              &accumulators_[viewer * network.shape.width]);
  }
}

void NetworkState::AddReach(const Position& position, BySeat<int>& adjustments) {
  BySeat<JumpGains> gains;
  FindJumpGains(position, gains);
  Seat seat = position.turn();
  for (int wait = 0; wait < position.players(); ++wait, seat = position.SeatAfter(seat)) {
    const std::uint64_t key = ReachKey(position.marbles(seat).data(), gains[seat], seat, wait);
    KnownReach& known = known_reach_[key % (1 << kKnownReachBits)];
    if (known.key != key >> 20) {
      known = {key >> 20, ForwardReach(network_, ReachInputsOf(position, seat, gains[seat]),
                                       views_.roles[seat], wait)};
    }
    adjustments[seat] += static_cast<int>(known.output);
  }
}

}  // namespace starhop
