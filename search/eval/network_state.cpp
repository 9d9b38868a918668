#include "search/eval/network_state.h"

namespace starhop {

NetworkState::NetworkState(const Network& network, const Position& root)
    : network_(network),
      stride_(root.players() * network.shape.width),
      layers_(LineAllocator<std::int16_t>().allocate((kMaxPly + 1) * stride_)) {
  for (Seat viewer = 0; viewer < root.players(); ++viewer) {
    const std::uint8_t* cells = views_.cells[viewer] = root.map(viewer).seen_cell.data();
    std::array<std::uint16_t, kHoleCount> inputs;
    std::size_t count = 0;
    for (Seat seat = 0; seat < root.players(); ++seat) {
      const int first = views_.first_input[seat][viewer] = PlaneOf(root, viewer, seat) * kHoleCount;
      for (const Hole hole : root.marbles(seat)) inputs[count++] = first + cells[hole];
    }
    SumInputs(network, std::span(inputs).first(count), &layers_[viewer * network.shape.width]);
  }
}

}  // namespace starhop
