// Highway compiles this file once for each vector target, the portable one among them.
#include "engine/floods.h"

#include <algorithm>
#include <array>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/floods.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::uint64_t, 8>;
using Words = hn::Vec<Tag>;
constexpr Tag kTag;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTag));

// For each direction, where a jump may land: an empty hole straight behind a marble.
struct Landings {
  // On Arm, g++ compiles a defaulted constructor without this target's instructions.
  HWY_INLINE Landings() {}

  Words to[kDirectionCount];
};

// How far a jump in directions 0, 1 and 2 moves a bit up its word. The other three move it down.
constexpr int kEast = 1;
constexpr int kNorthEast = kClassStride;
constexpr int kNorthWest = kClassStride - 1;

HWY_INLINE Words AfterOneJump(Words reached, const Landings& landings) {
  const Words up = hn::Or3(hn::ShiftLeft<kEast>(reached) & landings.to[0],
                           hn::ShiftLeft<kNorthEast>(reached) & landings.to[1],
                           hn::ShiftLeft<kNorthWest>(reached) & landings.to[2]);
  const Words down = hn::Or3(hn::ShiftRight<kEast>(reached) & landings.to[3],
                             hn::ShiftRight<kNorthEast>(reached) & landings.to[4],
                             hn::ShiftRight<kNorthWest>(reached) & landings.to[5]);
  return hn::Or3(reached, up, down);
}

// Floods several vectors together, to hide each one's latency. Two jumps are made between tests
// because a mispredicted exit costs more than a wasted jump.
template <int kCount>
HWY_INLINE void Flood(Words (&reached)[kCount], const Landings* const (&landings)[kCount]) {
  Words news;
  do {
    news = hn::Zero(kTag);
    for (int i = 0; i < kCount; ++i) {
      const Words before = AfterOneJump(reached[i], *landings[i]);
      reached[i] = AfterOneJump(before, *landings[i]);
      news = news | (before ^ reached[i]);
    }
  } while (!hn::AllTrue(kTag, news == hn::Zero(kTag)));
}

// Each lane works in one parity class, whose two bits are `odd_q` and `odd_r`. `word_of` picks a
// set's word for each lane's class, and `occupied[k]` holds the marbles of that class XOR k.
template <class WordOf>
HWY_INLINE Landings FindLandings(const SeatMap& map, const Words (&occupied)[kParityClasses],
                                 hn::Mask<Tag> odd_q, hn::Mask<Tag> odd_r, WordOf word_of) {
  // Each axis's marbles, moved onto the bit of the hole that is one step back along the axis.
  const Words east = hn::IfThenElse(odd_q, hn::ShiftRight<1>(occupied[1]), occupied[1]);
  const Words north_east =
      hn::IfThenElse(odd_r, hn::ShiftRight<kClassStride>(occupied[2]), occupied[2]);
  const Words even_r = hn::IfThenElse(odd_q, occupied[3], hn::ShiftLeft<1>(occupied[3]));
  const Words north_west = hn::IfThenElse(odd_r, hn::ShiftRight<kClassStride>(even_r), even_r);
  const Words behind[kDirectionCount] = {hn::ShiftLeft<kEast>(east),
                                         hn::ShiftLeft<kNorthEast>(north_east),
                                         hn::ShiftLeft<kNorthWest>(north_west),
                                         east,
                                         north_east,
                                         north_west};
  Landings landings;
  for (int d = 0; d < kDirectionCount; ++d) {
    landings.to[d] = hn::AndNot(occupied[0], behind[d] & word_of(map.landings[d]));
  }
  return landings;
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

HWY_INLINE Landings LandingsForMarbles(const Position& position, Words holes) {
  const Words classes = hn::ShiftRight<6>(holes);
  Words occupied[kParityClasses];
  for (int k = 0; k < kParityClasses; ++k) {
    occupied[k] = WordsByClass(position.occupied(), classes ^ hn::Set(kTag, k));
  }
  return FindLandings(
      position.map(position.turn()), occupied, hn::TestBit(classes, hn::Set(kTag, 1)),
      hn::TestBit(classes, hn::Set(kTag, 2)),
      [classes](const HoleSet& set) HWY_ATTR { return WordsByClass(set, classes); });
}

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

// The chains of the 2 * kLanes marbles that start at `army`. Spare slots have no ends.
HWY_INLINE Move* ListChains(const Position& position, const Reach& reach, const Hole* army,
                            Move* out) {
  const Words holes[2] = {LoadHoles(army), LoadHoles(army + kLanes)};
  const Landings first = LandingsForMarbles(position, holes[0]);
  const Landings second = LandingsForMarbles(position, holes[1]);
  Words ends[2] = {BitsOf(holes[0]), BitsOf(holes[1])};
  Words allowed[2];
  for (int i = 0; i < 2; ++i) {
    allowed[i] = hn::GatherIndex(kTag, reach.jump_ends.data(),
                                 hn::BitCast(hn::RebindToSigned<Tag>(), holes[i]));
  }
  Flood<2>(ends, {&first, &second});
  for (int i = 0; i < 2; ++i) ends[i] = ends[i] & allowed[i];
  return Emit(holes, ends, out);
}

template <int kMostSteps>
HWY_INLINE Move* ListSteps(const Position& position, const Reach& reach, Move* out) {
  for (const Hole from : position.marbles(position.turn())) {
    for (int i = 0; i < kMostSteps; ++i) {
      const Hole to = reach.steps[from][i];
      *out = Move(from, to);
      out += position.IsEmpty(to) ? 1 : 0;
    }
  }
  return out;
}

int ListMoves(const Position& position, const Reach& reach, Move* out) {
  Move* end = reach.most_steps <= 4 ? ListSteps<4>(position, reach, out)
                                    : ListSteps<kDirectionCount>(position, reach, out);
  const std::span<const Hole> army = position.marbles(position.turn());
  for (std::size_t first = 0; first < army.size(); first += 2 * kLanes) {
    end = ListChains(position, reach, &army[first], end);
  }
  return static_cast<int>(end - out);
}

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

// The number of moves that `army` has on each lane's board.
HWY_INLINE Words CountMoves(const SeatMap& map, const SortedArmy& army,
                            const Words (&boards)[kParityClasses]) {
  const Reach& reach = map.reach[static_cast<int>(Heading::kAny)];
  Words count = hn::Zero(kTag);
  HWY_UNROLL(4)
  for (int c = 0; c < kParityClasses; ++c) {
    const Words occupied[] = {boards[c], boards[c ^ 1], boards[c ^ 2], boards[c ^ 3]};
    const Landings landings = FindLandings(
        map, occupied, hn::FirstN(kTag, (c & 1) * kLanes), hn::FirstN(kTag, (c >> 1) * kLanes),
        [c](const HoleSet& set) HWY_ATTR { return hn::Set(kTag, set.words[c]); });
    for (int i = 0; i < army.counts[c]; i += 2) {
      const Hole* pair = &army.holes[c][i];
      Words ends[2] = {hn::Set(kTag, BitOf(pair[0])), hn::Set(kTag, BitOf(pair[1]))};
      Flood<2>(ends, {&landings, &landings});
      for (int j = 0; j < 2; ++j) {
        count = count + CountSteps(reach, pair[j], occupied) +
                hn::PopulationCount(ends[j] & hn::Set(kTag, reach.jump_ends[pair[j]]));
      }
    }
  }
  return count;
}

std::uint64_t CountReplies(const Position& position, const Move* moves, int count) {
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
    const Words replies = CountMoves(position.map(replier), army, boards);
    const Words with_passes = hn::IfThenElse(replies == hn::Zero(kTag), hn::Set(kTag, 1), replies);
    total = total + hn::IfThenElseZero(hn::FirstN(kTag, count - first), with_passes);
  }
  return hn::GetLane(hn::SumOfLanes(kTag, total));
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(ListMoves);
HWY_EXPORT(CountReplies);

int ListAdjacentMoves(const Position& position, const Reach& reach, Move* out) {
  return HWY_DYNAMIC_DISPATCH(ListMoves)(position, reach, out);
}

std::uint64_t CountAdjacentReplies(const Position& position, const MoveBuffer& moves, int count) {
  return HWY_DYNAMIC_DISPATCH(CountReplies)(position, moves.data(), count);
}

}  // namespace starhop
#endif
