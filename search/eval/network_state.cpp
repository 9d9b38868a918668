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
    std::array<std::uint16_t, kMaxMarbles> cells;
    std::ranges::transform(root.marbles(seat), cells.begin(),
                           [&](Hole hole) { return root.map(seat).seen_cell[hole]; });
    const int wait = (seat - root.turn() + root.players()) % root.players();
    SumArmy(network, std::span(cells).first(root.rules().marbles), layers_->armies[wait]);
  }
  SumInputs(network, std::span(inputs).first(count), layers_->sums.data());
}

}  // namespace starhop
