#include "search/eval/network_state.h"

namespace starhop {

NetworkState::NetworkState(const Network& network, const Position& root)
    : network_(network),
      viewer_(root.map(root.turn())),
      layers_(std::make_unique_for_overwrite<Layers>()) {
  std::array<std::uint16_t, kHoleCount> inputs;
  std::size_t count = 0;
  for (Seat seat = 0; seat < root.players(); ++seat) {
    planes_[seat] = PlaneOf(root, root.turn(), seat);
    for (const Hole hole : root.marbles(seat)) inputs[count++] = Input(seat, hole);
  }
  SumInputs(network, std::span(inputs).first(count), layers_->sums.data());
}

}  // namespace starhop
