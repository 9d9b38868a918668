#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include <boost/align/aligned_delete.hpp>

#include "search/eval/network_kernels.h"
#include "search/ranked_move.h"
#include "search/score.h"

namespace starhop {

// Every seat's accumulator at each ply of a search. A move is only noted; its accumulators are
// worked out from those before when something is asked of them.
class NetworkState {
 public:
  NetworkState(const Network& network, const Position& root, Seat own);

  // `move`, played by `mover`, now leads to `ply`. A path walked again keeps its accumulators.
  void Note(int ply, Seat mover, Move move) {
    const Change change{move, static_cast<std::uint16_t>(mover)};
    if (ply <= known_ply_ && changes_[ply] != change) known_ply_ = ply - 1;
    changes_[ply] = change;
  }

  // What the network adds to each seat's standing.
  BySeat<int> Adjustments(int ply, const Position& position) {
    BySeat<int> adjustments{};
    Forward(network_, views_, AccumulatorsAt(ply), position.turn(), adjustments.data());
    if (network_.shape.reach_width > 0) AddReach(position, adjustments);
    return adjustments;
  }

  void Rank(int ply, const Position& position, std::span<const Move> moves, RankedBuffer& out) {
    const Seat mover = position.turn();
    RankMoves(network_, views_.roles[mover], AccumulatorsAt(ply) + mover * network_.shape.width,
              position.map(mover), moves, out.data());
  }

  const std::int16_t* AccumulatorsAt(int ply) {
    if (known_ply_ < ply) {
      ApplyChanges(network_, views_, std::span(changes_).subspan(known_ply_ + 1, ply - known_ply_),
                   &accumulators_[known_ply_ * stride_]);
      known_ply_ = ply;
    }
    return &accumulators_[ply * stride_];
  }

 private:
  // An army and its gains come again and again in a search, since most moves leave them alone.
  struct KnownReach {
    std::uint64_t key : 44;
    std::int64_t output : 20;
  };
  static constexpr int kKnownReachBits = 11;

  void AddReach(const Position& position, BySeat<int>& adjustments);

  const Network& network_;
  Views views_{};
  int stride_;  // From one ply's accumulators to the next
  std::unique_ptr<std::int16_t[], boost::alignment::aligned_delete>
      accumulators_;  // Not zeroed: a search touches little of it
  std::array<Change, kMaxPly + 1> changes_;
  int known_ply_ = 0;
  std::vector<KnownReach> known_reach_;
};

}  // namespace starhop
