#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

#include "engine/move.h"

namespace starhop {

// A move under its rank in one integer, so that comparing orders by rank and breaks every tie the
// same way, whatever order the generator listed the moves in.
using RankedMove = std::int32_t;

// `rank` must fit 16 bits.
constexpr RankedMove Ranked(Move move, int rank) { return rank * 65536 + move.code(); }
constexpr Move MoveOf(RankedMove ranked) {
  return Move::FromCode(static_cast<std::uint16_t>(ranked));
}
constexpr int RankOf(RankedMove ranked) { return ranked >> 16; }

inline constexpr RankedMove kNoRankedMove = std::numeric_limits<RankedMove>::min();
inline constexpr RankedMove kAboveAllMoves = std::numeric_limits<RankedMove>::max();

// Has room for a vector load that overshoots the last move.
using RankedBuffer = std::array<RankedMove, kMaxMoves + 16>;

// The greatest of the first `count` that is less than `limit`, or kNoRankedMove. Searches seldom
// need more than a few moves, so this beats sorting.
RankedMove BestBelow(const RankedBuffer& moves, int count, RankedMove limit);

// Calls `visit` with each move from the best down: up to `most` of them, and none that is more than
// `margin` below the best in rank.
template <class Visit>
void ForBestRanked(const RankedBuffer& moves, int count, int most, int margin, const Visit& visit) {
  RankedMove next = BestBelow(moves, count, kAboveAllMoves);
  const int least_rank = RankOf(next) - margin;
  for (int left = std::min(most, count); left > 0 && RankOf(next) >= least_rank;) {
    visit(MoveOf(next));
    if (--left > 0) next = BestBelow(moves, count, next);
  }
}

}  // namespace starhop
