// A long jump covers an even number of holes, so it too stays in its parity class, and is a shift.
// Highway compiles this file once for each vector target.
#include "engine/floods.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/long_floods.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

#include "engine/lanes-inl.h"
#include "engine/replies-inl.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

// The jumps along one axis, where the shortest moves a bit by `kShift`. With the mover's marble
// lifted, each is open both ways or neither, so it is marked at its lower end alone.
template <int kShift>
class Axis {
 public:
  HWY_INLINE Axis(Words room, Words occupied, Words ahead) {
    const Words leaves = hn::AndNot(occupied, room);
    const Words both_ends = hn::AndNot(Back<1>(occupied), leaves);
    const Words gap = hn::AndNot(ahead, both_ends);
    const Words arrives = hn::AndNot(ahead | Back<1>(occupied), room);
    over_[0] = both_ends & ahead;
    over_[1] = hn::AndNot(ahead, leaves) & Back<1>(occupied & arrives);
    // A jump with two empty holes more at each end crosses a marble two holes further off.
    over_[2] = gap & Back<1>(over_[0]) & Back<2>(gap);
    over_[3] = gap & Back<1>(over_[1]) & Back<3>(gap);
    over_[4] = gap & Back<1>(over_[2]) & Back<4>(gap);
    over_[5] = gap & Back<1>(over_[3]) & Back<5>(gap);
  }

  // Where one jump leads, over a marble `kMost` holes away at most.
  template <int kMost>
  HWY_INLINE Words Landings(Words from) const {
    const Words up = hn::ShiftLeft<kMost * kShift>(from & over_[kMost - 1]);
    const Words down = Back<kMost>(from) & over_[kMost - 1];
    if constexpr (kMost == 1) {
      return up | down;
    } else {
      return hn::Or3(up, down, Landings<kMost - 1>(from));
    }
  }

 private:
  template <int kJumps>
  static HWY_INLINE Words Back(Words holes) {
    return hn::ShiftRight<kJumps * kShift>(holes);
  }

  Words over_[kFarthestJump];
};

// Every hole that each lane's marble, the bit in `reached`, can get to by jumps, its own among
// them. `word_of` picks a set's word for each lane's class, whose marbles are `occupied`.
template <class WordOf>
HWY_INLINE Words LongChains(const SeatMap& map, Words reached, Words occupied,
                            const ByAxis<Words>& ahead, WordOf word_of) {
  const Words others = hn::AndNot(reached, occupied);
  const Axis<kEast> east(word_of(kRoomToJump[0]), others, ahead.east);
  const Axis<kNorthEast> north_east(word_of(kRoomToJump[1]), others, ahead.north_east);
  const Axis<kNorthWest> north_west(word_of(kRoomToJump[2]), others, ahead.north_west);
  const Words locked = word_of(map.holds_hops);
  const auto is_empty = [](Words set) HWY_ATTR { return hn::AllTrue(kTag, set == hn::Zero(kTag)); };

  for (Words fresh = hn::AndNot(locked, reached); !is_empty(fresh);) {
    const Words landed =
        hn::Or3(east.Landings<kFarthestJump>(fresh), north_east.Landings<kFarthestJump>(fresh),
                north_west.Landings<kFarthestJump>(fresh));
    fresh = hn::AndNot(reached | locked, landed);
    reached = reached | landed;
  }
  // A chain that has touched a locked target goes on only within it, where lines are short.
  for (Words fresh = reached & locked; !is_empty(fresh);) {
    const Words landed = hn::Or3(east.Landings<2>(fresh), north_east.Landings<2>(fresh),
                                 north_west.Landings<2>(fresh));
    fresh = hn::AndNot(reached, landed & locked);
    reached = reached | fresh;
  }
  return reached;
}

// Spare slots of the army have no ends.
HWY_INLINE Words LongEnds(const Position& position, const Reach& reach, Words holes) {
  const Words classes = hn::ShiftRight<6>(holes);
  const auto word_of = [classes](const HoleSet& set)
                           HWY_ATTR { return WordsByClass(set, classes); };
  Words occupied[kParityClasses];
  for (int k = 0; k < kParityClasses; ++k) {
    occupied[k] = WordsByClass(position.occupied(), classes ^ hn::Set(kTag, k));
  }
  const auto ahead = OneStepAhead(occupied, hn::TestBit(classes, hn::Set(kTag, 1)),
                                  hn::TestBit(classes, hn::Set(kTag, 2)));
  const auto places = hn::BitCast(hn::RebindToSigned<Tag>(), holes);
  return LongChains(position.map(position.turn()), BitsOf(holes), occupied[0], ahead, word_of) &
         hn::GatherIndex(kTag, reach.jump_ends.data(), places);
}

int ListLong(const Position& position, const Reach& reach, Move* out) {
  Move* end = ListSteps(position, reach, out);
  const std::span<const Hole> army = position.marbles(position.turn());
  for (std::size_t first = 0; first < army.size(); first += 2 * kLanes) {
    const Words holes[2] = {LoadHoles(&army[first]), LoadHoles(&army[first] + kLanes)};
    Words ends[2] = {hn::Zero(kTag), hn::Zero(kTag)};
    for (std::size_t i = 0; i < 2 && first + i * kLanes < army.size(); ++i) {
      ends[i] = LongEnds(position, reach, holes[i]);
    }
    end = Emit(holes, ends, end);
  }
  return static_cast<int>(end - out);
}

// The number of moves that `army` has on each lane's board.
HWY_INLINE Words CountLongMoves(const SeatMap& map, const SortedArmy& army,
                                const Words (&boards)[kParityClasses]) {
  const Reach& reach = map.reach[static_cast<int>(Heading::kAny)];
  Words count = hn::Zero(kTag);
  for (int c = 0; c < kParityClasses; ++c) {
    const Words occupied[] = {boards[c], boards[c ^ 1], boards[c ^ 2], boards[c ^ 3]};
    const auto ahead = OneStepAhead(occupied, hn::FirstN(kTag, (c & 1) * kLanes),
                                    hn::FirstN(kTag, (c >> 1) * kLanes));
    const auto word_of = [c](const HoleSet& set) HWY_ATTR { return hn::Set(kTag, set.words[c]); };
    for (const Hole from : std::span(army.holes[c]).first(army.counts[c])) {
      const Words ends = LongChains(map, hn::Set(kTag, BitOf(from)), occupied[0], ahead, word_of);
      count = count + CountSteps(reach, from, occupied) +
              hn::PopulationCount(ends & hn::Set(kTag, reach.jump_ends[from]));
    }
  }
  return count;
}

std::uint64_t CountLong(const Position& position, const Move* moves, int count) {
  return SumReplies<CountLongMoves>(position, moves, count);
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(ListLong);
HWY_EXPORT(CountLong);

int ListLongMoves(const Position& position, const Reach& reach, Move* out) {
  return HWY_DYNAMIC_DISPATCH(ListLong)(position, reach, out);
}

std::uint64_t CountLongReplies(const Position& position, const MoveBuffer& moves, int count) {
  return HWY_DYNAMIC_DISPATCH(CountLong)(position, moves.data(), count);
}

}  // namespace starhop
#endif
