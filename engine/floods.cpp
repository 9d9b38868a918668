// Highway compiles this file once for each vector target, the portable one among them.
#include "engine/floods.h"

#include <algorithm>
#include <array>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/floods.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

#include "engine/lanes-inl.h"
#include "engine/replies-inl.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

// For each direction, where a jump may land: an empty hole straight behind a marble.
struct Landings {
  // On Arm, g++ compiles a defaulted constructor without this target's instructions.
  HWY_INLINE Landings() {}

  Words to[kDirectionCount];
};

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
  const auto [east, north_east, north_west] = OneStepAhead(occupied, odd_q, odd_r);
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

int ListMoves(const Position& position, const Reach& reach, Move* out) {
  Move* end = ListSteps(position, reach, out);
  const std::span<const Hole> army = position.marbles(position.turn());
  for (std::size_t first = 0; first < army.size(); first += 2 * kLanes) {
    end = ListChains(position, reach, &army[first], end);
  }
  return static_cast<int>(end - out);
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
  return SumReplies<CountMoves>(position, moves, count);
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
