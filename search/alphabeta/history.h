#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#include "engine/move.h"
#include "engine/rules.h"

namespace starhop {

// Which moves have caused cutoffs of late, for one thread.
class History {
 public:
  static constexpr int kFull = 1 << 13;

  // The part that bears on one node.
  class View {
   public:
    // From -kFull to kFull.
    int OfMove(Move move) const { return moves_[CellOf(move.from())][move.to()]; }
    int OfReply(Move move) const { return replies_[move.to()]; }

    void Reward(Move move, int bonus) {
      Pull(moves_[CellOf(move.from())][move.to()], bonus);
      Pull(replies_[move.to()], bonus);
    }

   private:
    friend class History;
    View(ByHole<std::int16_t>* moves, std::int16_t* replies) : moves_(moves), replies_(replies) {}

    // Old news fades, which also keeps the value in range.
    static void Pull(std::int16_t& value, int bonus) {
      value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kFull);
    }

    ByHole<std::int16_t>* moves_;
    std::int16_t* replies_;
  };

  View For(Seat mover, Move last) {
    return {moves_[mover].data(), replies_[mover][CellOf(last.to())].data()};
  }

  void Clear() {
    std::memset(&moves_, 0, sizeof moves_);
    std::memset(&replies_, 0, sizeof replies_);
  }

 private:
  using ByCellAndHole = std::array<ByHole<std::int16_t>, kHoleCount>;
  BySeat<ByCellAndHole> moves_{};    // By a move's two ends
  BySeat<ByCellAndHole> replies_{};  // By where the last move ended, and where this one does
};

}  // namespace starhop
