// Counts the last ply of perft, one position a lane. Highway includes this for each target.
#if defined(STARHOP_REPLIES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STARHOP_REPLIES_INL_H
#undef STARHOP_REPLIES_INL_H
#else
#define STARHOP_REPLIES_INL_H
#endif

#include <array>
#include <cstdint>

#include "engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {

// A seat's marbles sorted for counting: by parity class, each padded to pairs with kNoHole.
struct SortedArmy {
  std::array<std::array<Hole, Position::kArmySlots>, kParityClasses> holes{};
  std::array<int, kParityClasses> counts{};
};

HWY_INLINE Words CountSteps(const Reach& reach, Hole from,
                            const Words (&occupied)[kParityClasses]) {
  const HoleSet& ends = reach.step_ends[from];
  Words count = hn::Zero(kTag);
  for (int k = 1; k < kParityClasses; ++k) {
    const Words allowed = hn::Set(kTag, ends.words[ClassOf(from) ^ k]);
    count = count + hn::PopulationCount(hn::AndNot(occupied[k], allowed));
  }
  return count;
}

// Each of `moves` takes a lane. `kCountMoves(map, army, boards)` counts the replies in every lane.
template <auto kCountMoves>
HWY_INLINE std::uint64_t SumReplies(const Position& position, const Move* moves, int count) {
  const Seat replier = position.SeatAfter(position.turn());
  SortedArmy army;
  for (const Hole hole : position.marbles(replier)) {
    army.holes[ClassOf(hole)][army.counts[ClassOf(hole)]++] = hole;
  }
  Words total = hn::Zero(kTag);
  for (int first = 0; first < count; first += kLanes) {
    const hn::Rebind<std::uint16_t, Tag> narrow;
    const Words codes = hn::PromoteTo(
        kTag,
        hn::PromoteTo(hn::Rebind<std::uint32_t, Tag>(),
                      hn::LoadU(narrow, reinterpret_cast<const std::uint16_t*>(moves + first))));
    const Words from = hn::ShiftRight<8>(codes);
    const Words to = codes & hn::Set(kTag, 0xFF);
    Words boards[kParityClasses];
    for (int c = 0; c < kParityClasses; ++c) {
      const auto bit_in_class = [c](Words holes) HWY_ATTR {
        return hn::IfThenElseZero(hn::ShiftRight<6>(holes) == hn::Set(kTag, c), BitsOf(holes));
      };
      boards[c] =
          hn::Set(kTag, position.occupied().words[c]) ^ bit_in_class(from) ^ bit_in_class(to);
    }
    const Words replies = kCountMoves(position.map(replier), army, boards);
    const Words with_passes = hn::IfThenElse(replies == hn::Zero(kTag), hn::Set(kTag, 1), replies);
    total = total + hn::IfThenElseZero(hn::FirstN(kTag, count - first), with_passes);
  }
  return hn::GetLane(hn::SumOfLanes(kTag, total));
}

}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
