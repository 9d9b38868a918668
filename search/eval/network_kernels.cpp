#include "search/eval/network_kernels.h"

#include <algorithm>
#include <bit>

#include "search/score.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "search/eval/network_kernels.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int16_t, 32> kShorts;
constexpr hn::CappedTag<std::int32_t, 16> kInts;
constexpr int kShortLanes = static_cast<int>(hn::MaxLanes(kShorts));
using Shorts = hn::Vec<decltype(kShorts)>;
using Ints = hn::Vec<decltype(kInts)>;

// Each wide lane gets the sum of the products of the narrow lanes that it covers.
HWY_INLINE Ints PairProducts(Shorts a, Shorts b) {
  Ints odd = hn::Zero(kInts);
  const Ints even = hn::ReorderWidenMulAccumulate(kInts, a, b, hn::Zero(kInts), odd);
  return hn::RearrangeToOddPlusEven(even, odd);
}

HWY_INLINE Shorts Activated(Shorts sums) {
  return hn::Min(hn::Max(sums, hn::Zero(kShorts)), hn::Set(kShorts, Network::kMaxActivation));
}

HWY_INLINE Shorts Feature(Shorts one, Shorts other) {
  return hn::MulFixedPoint15(hn::ShiftLeft<15 - Network::kActivationBits>(Activated(one)),
                             Activated(other));
}

HWY_INLINE Shorts Row(const std::int16_t* place) { return hn::Load(kShorts, place); }

HWY_INLINE int Centimoves(Ints sum) {
  return (hn::GetLane(hn::SumOfLanes(kInts, sum)) >> Network::kWeightBits) * 100 >>
         Network::kActivationBits;
}

void Sum(const Network& network, int role, std::span<const std::uint16_t> inputs,
         std::int16_t* accumulator) {
  const std::ptrdiff_t width = network.shape.width;
  const std::int16_t* biases = &network.input_biases[role * width];
  for (std::ptrdiff_t i = 0; i < width; i += 2 * kShortLanes) {
    Shorts one = Row(biases + i);
    Shorts other = Row(biases + i + kShortLanes);
    for (const std::ptrdiff_t input : inputs) {
      one = one + hn::Load(kShorts, &network.inputs[input * width + i]);
      other = other + hn::Load(kShorts, &network.inputs[input * width + i + kShortLanes]);
    }
    hn::Store(one, kShorts, accumulator + i);
    hn::Store(other, kShorts, accumulator + i + kShortLanes);
  }
}

void Apply(const Network& network, const Views& views, std::span<const Change> changes,
           std::int16_t* before) {
  const std::ptrdiff_t width = network.shape.width;
  const int players = network.shape.players;
  const std::int16_t* weights = network.inputs.data();
  for (const Change change : changes) {
    for (Seat viewer = 0; viewer < players; ++viewer, before += width) {
      const std::int16_t* plane = weights + views.first_input[change.mover][viewer] * width;
      const std::int16_t* off = plane + views.cells[viewer][change.move.from()] * width;
      const std::int16_t* on = plane + views.cells[viewer][change.move.to()] * width;
      std::int16_t* after = before + players * width;
      for (std::ptrdiff_t first = 0; first < width; first += 64) {
#pragma GCC unroll 8
        for (std::ptrdiff_t lane = 0; lane < 64; lane += kShortLanes) {
          const std::ptrdiff_t i = first + lane;
          hn::Store(hn::Load(kShorts, before + i) - hn::Load(kShorts, off + i) +
                        hn::Load(kShorts, on + i),
                    kShorts, after + i);
        }
      }
    }
  }
}

void Evaluate(const Network& network, const Views& views, const std::int16_t* accumulator,
              Seat mover, int* out) {
  const std::ptrdiff_t count = network.shape.features();
  const int players = network.shape.players;
  for (Seat seat = 0; seat < players; ++seat, accumulator += 2 * count) {
    const int head = network.shape.HeadOf(views.roles[seat], TurnsBetween(mover, seat, players));
    const std::int16_t* weights = &network.outputs[head * count];
    Ints sum = hn::Zero(kInts);
    for (std::ptrdiff_t first = 0; first < count; first += 32) {
#pragma GCC unroll 4
      for (std::ptrdiff_t lane = 0; lane < 32; lane += kShortLanes) {
        const std::ptrdiff_t i = first + lane;
        sum = sum + PairProducts(Feature(Row(accumulator + i), Row(accumulator + count + i)),
                                 hn::Load(kShorts, weights + i));
      }
    }
    out[seat] = Centimoves(sum);
  }
}

// The accumulator is summed afresh, 32 features at a time, and never leaves the registers.
int EvaluateReach(const Network& network, const ReachInputs& inputs, int role, int wait) {
  constexpr int kVectors = 32 / kShortLanes;
  const std::ptrdiff_t width = network.shape.reach_width;
  const std::ptrdiff_t half = width / 2;
  const std::int16_t* weights = &network.reach_outputs[network.shape.HeadOf(role, wait) * half];
  const std::int16_t* biases = &network.reach_biases[role * width];
  Ints sum = hn::Zero(kInts);
  for (std::ptrdiff_t first = 0; first < half; first += 32) {
    Shorts one[kVectors], other[kVectors];
    for (int k = 0; k < kVectors; ++k) {
      one[k] = Row(biases + first + k * kShortLanes);
      other[k] = Row(biases + half + first + k * kShortLanes);
    }
    for (const std::ptrdiff_t input : inputs.all()) {
      const std::int16_t* row = &network.reach_inputs[input * width + first];
      for (int k = 0; k < kVectors; ++k) {
        one[k] = one[k] + Row(row + k * kShortLanes);
        other[k] = other[k] + Row(row + half + k * kShortLanes);
      }
    }
    for (int k = 0; k < kVectors; ++k) {
      sum = sum + PairProducts(Feature(one[k], other[k]), Row(weights + first + k * kShortLanes));
    }
  }
  return Centimoves(sum);
}

// A move's rank is the accumulator times the rows of its two ends, plus a term for the pair.
// `kWidth` is 0 for any width, and otherwise lets the loops unroll.
template <int kWidth>
HWY_INLINE void RankAtWidth(const Network& network, int policy, const std::int16_t* accumulator,
                            const SeatMap& mover, std::span<const Move> moves,
                            RankedMove* HWY_RESTRICT out) {
  constexpr int kBits = Network::kActivationBits + Network::kWeightBits -
                        std::countr_zero(unsigned{Network::kRankPerLogit});
  const std::ptrdiff_t width = kWidth > 0 ? kWidth : network.shape.policy_width;
  const std::int16_t* from_rows = &network.policy[policy * width * 2 * kHoleCount];
  const std::int16_t* to_rows = from_rows + kHoleCount * width;
  const std::int16_t* pairs = &network.move_ranks[policy * kHoleCount * kHoleCount];
  for (const Move move : moves) {
    const std::int16_t* from = from_rows + mover.seen_cell[move.from()] * width;
    const std::int16_t* to = to_rows + mover.seen_cell[move.to()] * width;
    Ints sum = hn::Zero(kInts);
    for (std::ptrdiff_t i = 0; i < width; i += kShortLanes) {
      sum = sum + PairProducts(Activated(Row(accumulator + i)),
                               hn::Load(kShorts, from + i) + hn::Load(kShorts, to + i));
    }
    const int rank = (hn::GetLane(hn::SumOfLanes(kInts, sum)) >> kBits) +
                     pairs[mover.seen_cell[move.from()] * kHoleCount + mover.seen_cell[move.to()]];
    *out++ = Ranked(move, std::clamp(rank, -kMaxLead, kMaxLead));
  }
}

void Policy(const Network& network, int policy, const std::int16_t* accumulator,
            const SeatMap& mover, std::span<const Move> moves, RankedMove* out) {
  switch (network.shape.policy_width) {
    case 64:
      return RankAtWidth<64>(network, policy, accumulator, mover, moves, out);
    case 128:
      return RankAtWidth<128>(network, policy, accumulator, mover, moves, out);
    default:
      return RankAtWidth<0>(network, policy, accumulator, mover, moves, out);
  }
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(Sum);
HWY_EXPORT(Apply);
HWY_EXPORT(Evaluate);
HWY_EXPORT(EvaluateReach);
HWY_EXPORT(Policy);

void SumInputs(const Network& network, int role, std::span<const std::uint16_t> inputs,
               std::int16_t* accumulator) {
  HWY_DYNAMIC_DISPATCH(Sum)(network, role, inputs, accumulator);
}

void ApplyChanges(const Network& network, const Views& views, std::span<const Change> changes,
                  std::int16_t* accumulators) {
  HWY_DYNAMIC_DISPATCH(Apply)(network, views, changes, accumulators);
}

void Forward(const Network& network, const Views& views, const std::int16_t* accumulators,
             Seat mover, int* out) {
  HWY_DYNAMIC_DISPATCH(Evaluate)(network, views, accumulators, mover, out);
}

int ForwardReach(const Network& network, const ReachInputs& inputs, int role, int wait) {
  return HWY_DYNAMIC_DISPATCH(EvaluateReach)(network, inputs, role, wait);
}

void RankMoves(const Network& network, int role, const std::int16_t* accumulator,
               const SeatMap& mover, std::span<const Move> moves, RankedMove* out) {
  HWY_DYNAMIC_DISPATCH(Policy)
  (network, NetworkShape::PolicyOf(role), accumulator, mover, moves, out);
}

}  // namespace starhop
#endif
