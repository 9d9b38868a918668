// Works back from the landings: the holes that gain n are a jump behind those that gain less. Each
// parity class takes a lane. Highway compiles this file once for each vector target.
#include "engine/jump_gains.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/jump_gains.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

#include "engine/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

constexpr hn::CappedTag<std::uint64_t, kParityClasses> kClasses;
using Classes = hn::Vec<decltype(kClasses)>;
constexpr int kShifts[] = {kEast, kNorthEast, kNorthWest};

// One seat's best gain from every hole, as the sets that hold its binary digits, the highest first.
using GainDigits = std::array<HoleSet, 3>;

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE void ReadGains(const GainDigits& digits, const Hole* army, JumpGains& gains) {
  for (std::size_t i = 0; i < gains.size(); ++i) {
    gains[i] = 0;
    for (const HoleSet& digit : digits) gains[i] = 2 * gains[i] + (digit.Has(army[i]) ? 1 : 0);
  }
}
#else
using Bytes = hn::Vec<hn::FixedTag<std::uint8_t, Position::kArmySlots> >;

HWY_INLINE Bytes Shuffled(Bytes table, Bytes places) {
#if HWY_TARGET == HWY_WASM
  // Highway 1.0 does this a byte at a time.
  return Bytes{wasm_i8x16_swizzle(table.raw, places.raw)};
#else
  return hn::TableLookupBytes(table, places);
#endif
}

// A set is 32 bytes, so two byte shuffles look up a whole army in it.
HWY_INLINE void ReadGains(const GainDigits& digits, const Hole* army, JumpGains& gains) {
  static constexpr std::uint8_t kBits[16] = {1, 2, 4, 8, 16, 32, 64, 128};
  const hn::FixedTag<std::uint8_t, Position::kArmySlots> bytes;
  const auto holes = hn::LoadU(bytes, army);
  const auto places = hn::ShiftRight<3>(holes) & hn::Set(bytes, 15);
  const auto is_high = hn::TestBit(holes, hn::Set(bytes, 128));
  const auto bits = Shuffled(hn::LoadU(bytes, kBits), holes & hn::Set(bytes, 7));
  auto sum = hn::Zero(bytes);
  for (const HoleSet& digit : digits) {
    const auto* set = reinterpret_cast<const std::uint8_t*>(digit.words.data());
    const auto found = hn::IfThenElse(is_high, Shuffled(hn::LoadU(bytes, set + 16), places),
                                      Shuffled(hn::LoadU(bytes, set), places));
    sum = sum + sum + hn::IfThenElseZero(hn::TestBit(found, bits), hn::Set(bytes, 1));
  }
  hn::StoreU(sum, bytes, gains.data());
}
#endif

// For each class from `first` on, the word of that class XOR k. A shuffle is several times as fast
// as a gather.
HWY_INLINE Classes WordsOfClasses(const HoleSet& set, int first, int k) {
  constexpr int kWithinVector = static_cast<int>(hn::MaxLanes(kClasses)) - 1;
  const Classes words = hn::LoadU(kClasses, &set.words[first ^ (k & ~kWithinVector)]);
#if HWY_TARGET == HWY_SCALAR
  return words;
#else
  if constexpr (kWithinVector == 1) return (k & 1) != 0 ? hn::Reverse(kClasses, words) : words;
  return hn::TableLookupLanes(
      words, hn::IndicesFromVec(kClasses, hn::Iota(kClasses, 0) ^ hn::Set(kClasses, k)));
#endif
}

// The jumps over a marble up to `kFarthest` holes away, in the classes from `first` on.
template <int kFarthest>
class JumpMap {
 public:
  HWY_INLINE JumpMap(const HoleSet& board, int first) {
    const auto classes = hn::Iota(kClasses, first);
    Classes occupied[kParityClasses];
    for (int k = 0; k < kParityClasses; ++k) occupied[k] = WordsOfClasses(board, first, k);
    occupied_ = occupied[0];
    const auto ahead = OneStepAhead(occupied, hn::TestBit(classes, hn::Set(kClasses, 1)),
                                    hn::TestBit(classes, hn::Set(kClasses, 2)));
    Mark(0, ahead.east, first);
    Mark(1, ahead.north_east, first);
    Mark(2, ahead.north_west, first);
  }

  template <int kHomePoint>
  HWY_INLINE void FindGains(GainDigits& digits, int first) const {
    constexpr int kRight = (kDirectionCount - kHomePoint) % kDirectionCount;
    Classes gaining[kMostGain + 1];  // At least so much
    Classes landings[kMostGain + 1];
    landings[0] = hn::Not(occupied_);
    HWY_UNROLL(6)
    for (int gain = 1; gain <= kMostGain; ++gain) {
      Classes starts = hn::Zero(kClasses);
      HWY_UNROLL(6)
      for (int length = 1; length <= kFarthest; ++length) {
        const Classes ends = landings[length < gain ? gain - length : 0];
        starts =
            hn::Or3(starts, Before<kRight + 1>(ends, length), Before<kRight + 2>(ends, length));
      }
      const Classes ends = hn::AndNot(occupied_, starts);
      HWY_UNROLL(3)
      for (int length = 1; length <= (kFarthest + 1) / 2; ++length) {
        starts = hn::Or3(starts, Before<kRight>(ends, length), Before<kRight + 3>(ends, length));
      }
      gaining[gain] = starts;
      landings[gain] = hn::AndNot(occupied_, starts);
    }
    const Classes twos = gaining[2] ^ gaining[4] ^ gaining[6];
    const Classes ones = twos ^ gaining[1] ^ gaining[3] ^ gaining[5];
    hn::StoreU(ones, kClasses, &digits[2].words[first]);
    hn::StoreU(twos, kClasses, &digits[1].words[first]);
    hn::StoreU(gaining[4], kClasses, &digits[0].words[first]);
  }

 private:
  HWY_INLINE void Mark(int axis, Classes ahead, int first) {
    const auto back = [axis](Classes holes, int jumps)
                          HWY_ATTR { return hn::ShiftRightSame(holes, jumps * kShifts[axis]); };
    const Classes room = hn::LoadU(kClasses, &kRoomToJump[axis].words[first]);
    const Classes open = hn::AndNot(ahead, room);
    over_[axis][0] = room & ahead;
    if constexpr (kFarthest > 1) over_[axis][1] = open & back(open & occupied_, 1);
    HWY_UNROLL(4)
    for (int length = 3; length <= kFarthest; ++length) {
      const Classes shorter =
          hn::AndNot(occupied_ | back(occupied_, length - 2), over_[axis][length - 3]);
      over_[axis][length - 1] = open & back(shorter, 1) & back(open, length - 1);
    }
  }

  // The holes from which a jump in this direction, over a marble `length` away, lands in `ends`.
  template <int kDirection>
  HWY_INLINE Classes Before(Classes ends, int length) const {
    constexpr int kAxis = kDirection % 3;
    const Classes over = over_[kAxis][length - 1];
    return kDirection % kDirectionCount < 3
               ? hn::ShiftRightSame(ends, length * kShifts[kAxis]) & over
               : hn::ShiftLeftSame(ends & over, length * kShifts[kAxis]);
  }

  Classes occupied_;
  Classes over_[3][kFarthest];  // By axis and length: the lower ends, whatever stands on either end
};

template <int kFarthest>
HWY_INLINE void FindGainsUpTo(const Position& position, BySeat<JumpGains>& gains) {
  BySeat<GainDigits> digits;
  for (int first = 0; first < kParityClasses; first += static_cast<int>(hn::Lanes(kClasses))) {
    const JumpMap<kFarthest> jumps(position.occupied(), first);
    for (Seat seat = 0; seat < position.players(); ++seat) {
      switch (position.map(seat).home_point) {
        case 0:
          jumps.template FindGains<0>(digits[seat], first);
          break;
        case 1:
          jumps.template FindGains<1>(digits[seat], first);
          break;
        case 2:
          jumps.template FindGains<2>(digits[seat], first);
          break;
        case 3:
          jumps.template FindGains<3>(digits[seat], first);
          break;
        case 4:
          jumps.template FindGains<4>(digits[seat], first);
          break;
        default:
          jumps.template FindGains<5>(digits[seat], first);
      }
    }
  }
  for (Seat seat = 0; seat < position.players(); ++seat) {
    ReadGains(digits[seat], position.marbles(seat).data(), gains[seat]);
  }
}

void FindGains(const Position& position, BySeat<JumpGains>& gains) {
  if (position.rules().jumps == Jumps::kAdjacent) return FindGainsUpTo<1>(position, gains);
  FindGainsUpTo<kFarthestJump>(position, gains);
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(FindGains);

void FindJumpGains(const Position& position, BySeat<JumpGains>& gains) {
  HWY_DYNAMIC_DISPATCH(FindGains)(position, gains);
}

}  // namespace starhop
#endif
