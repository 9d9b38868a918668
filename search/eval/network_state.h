#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "search/eval/network_kernels.h"
#include "search/ranked_move.h"
#include "search/score.h"

namespace starhop {

// The network's first layer at each ply of a search, seen from the root's mover. A move is only
// noted; its layer is worked out from the one before when something is asked of it.
class NetworkState {
 public:
  NetworkState(const Network& network, const Position& root);

  // `move`, played in `position`, now leads to `ply`.
  void Note(int ply, const Position& position, Move move) {
    const Seat mover = position.turn();
    const ByHole<std::uint8_t>& own_cell = position.map(mover).seen_cell;
    changes_[ply] = {Input(mover, move.from()), Input(mover, move.to()), own_cell[move.from()],
                     own_cell[move.to()]};
    known_ply_ = std::min(known_ply_, ply - 1);
  }

  // What the network adds to each seat's standing.
  BySeat<int> Adjustments(int ply, const Position& position) {
    std::array<int, kMaxSeats> by_plane{};
    Seat seat = position.turn();
    Forward(network_, LayerAt(ply), planes_[seat], &by_plane[1]);
    BySeat<int> by_seat{};
    for (int wait = 0; wait < position.players(); ++wait, seat = position.SeatAfter(seat)) {
      by_seat[seat] = by_plane[planes_[seat]] + layers_->armies[ply + wait].worth;
    }
    return by_seat;
  }

  void Rank(int ply, const Position& position, std::span<const Move> moves, RankedBuffer& out) {
    const Seat mover = position.turn();
    RankMoves(network_, LayerAt(ply), viewer_, position.map(mover), planes_[mover], moves,
              out.data());
  }

 private:
  struct alignas(64) Layers {
    std::array<std::int16_t, (kMaxPly + 1) * NetworkShape::kMaxWidth> sums;
    // At any ply, the mover's army is at that index and the others follow it.
    std::array<ArmyLayer, kMaxPly + kMaxSeats> armies;
  };

  std::uint16_t Input(Seat seat, Hole hole) const {
    return static_cast<std::uint16_t>(planes_[seat] * kHoleCount + viewer_.seen_cell[hole]);
  }

  const std::int16_t* LayerAt(int ply) {
    const int width = network_.shape.width;
    if (known_ply_ < ply) {
      ApplyChanges(network_, std::span(changes_).subspan(known_ply_ + 1, ply - known_ply_),
                   &layers_->sums[known_ply_ * width], &layers_->armies[known_ply_]);
      known_ply_ = ply;
    }
    return &layers_->sums[ply * width];
  }

  const Network& network_;
  const SeatMap& viewer_;
  BySeat<int> planes_{};
  std::unique_ptr<Layers> layers_;
  std::array<InputChange, kMaxPly + 1> changes_;
  int known_ply_ = 0;
};

}  // namespace starhop
