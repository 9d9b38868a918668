// Sets of holes in vector lanes, one parity class a lane. Highway includes this for each target.
#if defined(STARHOP_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STARHOP_LANES_INL_H
#undef STARHOP_LANES_INL_H
#else
#define STARHOP_LANES_INL_H
#endif

#include <array>
#include <bit>
#include <cstdint>

#include <hwy/highway.h>

#include "engine/position.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, 8>;
using Words = hn::Vec<Tag>;
inline constexpr Tag kTag;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));

// How far a jump in directions 0, 1 and 2 moves a bit up its word. The other three move it down.
inline constexpr int kEast = 1;
inline constexpr int kNorthEast = kClassStride;
inline constexpr int kNorthWest = kClassStride - 1;

// How far away the marble that is crossed can be: the longest line has 13 holes.
inline constexpr int kFarthestJump = 6;

// For each axis, the holes that have two more after them.
inline constexpr std::array<HoleSet, 3> kRoomToJump = [] {
  std::array<HoleSet, 3> room{};
  for (int axis = 0; axis < 3; ++axis) {
    for (const Hole hole : kHoles) {
      if (Neighbour(Neighbour(hole, axis), axis) != kNoHole) room[axis].Add(hole);
    }
  }
  return room;
}();

template <class Vector>
struct ByAxis {
  Vector east, north_east, north_west;
};

// For each axis, the holes whose next neighbour along it is occupied. A lane's parity class has the
// two bits `odd_q` and `odd_r`, and `occupied[k]` holds the marbles of that class XOR k.
template <class Vector, class Mask>
HWY_INLINE ByAxis<Vector> OneStepAhead(const Vector (&occupied)[kParityClasses], Mask odd_q,
                                       Mask odd_r) {
  const Vector even_r = hn::IfThenElse(odd_q, occupied[3], hn::ShiftLeft<1>(occupied[3]));
  return {hn::IfThenElse(odd_q, hn::ShiftRight<1>(occupied[1]), occupied[1]),
          hn::IfThenElse(odd_r, hn::ShiftRight<kClassStride>(occupied[2]), occupied[2]),
          hn::IfThenElse(odd_r, hn::ShiftRight<kClassStride>(even_r), even_r)};
}

HWY_INLINE Words WordsByClass(const HoleSet& set, Words classes) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
  const Words words = hn::ZeroExtendVector(kTag, hn::LoadU(hn::Half<Tag>(), set.words.data()));
  return hn::TableLookupLanes(words, hn::IndicesFromVec(kTag, classes));
#elif HWY_TARGET == HWY_AVX2
  return hn::TableLookupLanes(hn::LoadU(kTag, set.words.data()), hn::IndicesFromVec(kTag, classes));
#else
  return hn::GatherIndex(kTag, set.words.data(), hn::BitCast(hn::RebindToSigned<Tag>(), classes));
#endif
}

HWY_INLINE Words LoadHoles(const Hole* holes) {
  const hn::Rebind<std::uint32_t, Tag> wider;
  return hn::PromoteTo(kTag, hn::PromoteTo(wider, hn::LoadU(hn::Rebind<Hole, Tag>(), holes)));
}

HWY_INLINE Words BitsOf(Words holes) { return hn::Set(kTag, 1) << (holes & hn::Set(kTag, 63)); }

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3
// Writes a move to each of `ends` from its lane's hole. Every round takes one from each lane.
HWY_INLINE Move* Emit(const Words (&holes)[2], Words (&ends)[2], Move* out) {
  const hn::Repartition<std::uint32_t, Tag> halves;
  const hn::Rebind<std::uint16_t, decltype(halves)> narrow;
  const auto interleaved = [&](Words even, Words odd) HWY_ATTR {
    return hn::BitCast(halves, even | hn::ShiftLeft<32>(odd));
  };
  const auto from = interleaved(holes[0], holes[1]);
  const auto first_codes = hn::ShiftLeft<8>(from) | (from & hn::Set(halves, 0xC0));
  do {
    for (int round = 0; round < 3; ++round) {
      Words places[2];  // Of the lowest bit; 64 if there is none
      for (int i = 0; i < 2; ++i) {
        const Words less_one = ends[i] - hn::Set(kTag, 1);
        places[i] = hn::PopulationCount(hn::AndNot(ends[i], less_one));
        ends[i] = ends[i] & less_one;
      }
      const auto place = interleaved(places[0], places[1]);
      const auto any = place != hn::Set(halves, 64);
      hn::StoreU(hn::TruncateTo(narrow, hn::Compress(first_codes | place, any)), narrow,
                 reinterpret_cast<std::uint16_t*>(out));
      out += hn::CountTrue(halves, any);
    }
  } while (!hn::AllTrue(kTag, (ends[0] | ends[1]) == hn::Zero(kTag)));
  return out;
}
#else
// Without a compress instruction, a plain loop is faster.
HWY_INLINE Move* Emit(const Words (&holes)[2], Words (&ends)[2], Move* out) {
  for (int i = 0; i < 2; ++i) {
    HWY_ALIGN std::uint64_t lane_holes[kLanes];
    HWY_ALIGN std::uint64_t lane_ends[kLanes];
    hn::Store(holes[i], kTag, lane_holes);
    hn::Store(ends[i], kTag, lane_ends);
    for (int lane = 0; lane < kLanes; ++lane) {
      const auto from = static_cast<Hole>(lane_holes[lane]);
      for (std::uint64_t left = lane_ends[lane]; left != 0; left &= left - 1) {
        *out++ = Move(from, static_cast<Hole>((from & 0xC0) | std::countr_zero(left)));
      }
    }
  }
  return out;
}
#endif

template <int kMostSteps>
HWY_INLINE Move* ListStepsUpTo(const Position& position, const Reach& reach, Move* out) {
  for (const Hole from : position.marbles(position.turn())) {
    for (int i = 0; i < kMostSteps; ++i) {
      const Hole to = reach.steps[from][i];
      *out = Move(from, to);
      out += position.IsEmpty(to) ? 1 : 0;
    }
  }
  return out;
}

HWY_INLINE Move* ListSteps(const Position& position, const Reach& reach, Move* out) {
  return reach.most_steps <= 4 ? ListStepsUpTo<4>(position, reach, out)
                               : ListStepsUpTo<kDirectionCount>(position, reach, out);
}

}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
