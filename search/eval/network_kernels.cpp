#include "search/eval/network_kernels.h"

#include <algorithm>
#include <bit>
#include <cstring>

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
constexpr int kIntLanes = static_cast<int>(hn::MaxLanes(kInts));
using Shorts = hn::Vec<decltype(kShorts)>;
using Ints = hn::Vec<decltype(kInts)>;

// Each wide lane gets the sum of the products of the narrow lanes that it covers.
HWY_INLINE Ints PairProducts(Shorts a, Shorts b) {
  Ints odd = hn::Zero(kInts);
  const Ints even = hn::ReorderWidenMulAccumulate(kInts, a, b, hn::Zero(kInts), odd);
  return hn::RearrangeToOddPlusEven(even, odd);
}

HWY_INLINE Shorts Activated(const std::int16_t* sums) {
  return hn::Min(hn::Max(hn::Load(kShorts, sums), hn::Zero(kShorts)),
                 hn::Set(kShorts, Network::kMaxActivation));
}

// Two features, times the pair of weights that each of kIntLanes rows has for them.
HWY_INLINE Ints TimesWeights(const std::int16_t* features, const std::int16_t* weights) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(kInts, features[0] * weights[0] + features[1] * weights[1]);
#else
  std::int32_t both = 0;
  std::memcpy(&both, features, sizeof both);
  return PairProducts(hn::BitCast(kShorts, hn::Set(kInts, both)), hn::Load(kShorts, weights));
#endif
}

HWY_INLINE Shorts Feature(const std::int16_t* one, const std::int16_t* other) {
  return hn::MulFixedPoint15(hn::ShiftLeft<15 - Network::kActivationBits>(Activated(one)),
                             Activated(other));
}

HWY_INLINE void SumRows(const std::int16_t* weights, std::span<const std::int16_t> biases,
                        std::span<const std::uint16_t> rows, std::int16_t* layer) {
  for (std::size_t i = 0; i < biases.size(); i += kShortLanes) {
    Shorts sum = hn::Load(kShorts, &biases[i]);
    for (const std::size_t row : rows)
      sum = sum + hn::Load(kShorts, weights + row * biases.size() + i);
    hn::Store(sum, kShorts, layer + i);
  }
}

HWY_INLINE void SwapRow(const std::int16_t* weights, std::ptrdiff_t width, int off, int on,
                        const std::int16_t* before, std::int16_t* after) {
  for (std::ptrdiff_t first = 0; first < width; first += 2 * kShortLanes) {
    for (const std::ptrdiff_t i : {first, first + kShortLanes}) {
      hn::Store(hn::Load(kShorts, before + i) - hn::Load(kShorts, weights + off * width + i) +
                    hn::Load(kShorts, weights + on * width + i),
                kShorts, after + i);
    }
  }
}

HWY_INLINE void Appraise(const Network& network, ArmyLayer& army) {
  constexpr int kHalf = NetworkShape::kArmyWidth / 2;
  Ints sum = hn::Zero(kInts);
  for (int i = 0; i < kHalf; i += kShortLanes) {
    sum = sum + PairProducts(Feature(&army.sums[i], &army.sums[kHalf + i]),
                             hn::Load(kShorts, &network.army_outputs[i]));
  }
  army.worth = (hn::GetLane(hn::SumOfLanes(kInts, sum)) >> Network::kWeightBits) * 100 >>
               Network::kActivationBits;
}

void Sum(const Network& network, std::span<const std::uint16_t> inputs, std::int16_t* layer) {
  SumRows(network.inputs.data(), network.input_biases, inputs, layer);
}

void SumOneArmy(const Network& network, std::span<const std::uint16_t> cells, ArmyLayer& army) {
  SumRows(network.army_inputs.data(), network.army_biases, cells, army.sums.data());
  Appraise(network, army);
}

void Apply(const Network& network, std::span<const InputChange> changes, std::int16_t* layer,
           ArmyLayer* army) {
  const std::ptrdiff_t width = network.shape.width;
  for (const InputChange change : changes) {
    ArmyLayer& moved = army[network.rules.players];
    SwapRow(network.army_inputs.data(), NetworkShape::kArmyWidth, change.army_off, change.army_on,
            army->sums.data(), moved.sums.data());
    SwapRow(network.inputs.data(), width, change.off, change.on, layer, layer + width);
    Appraise(network, moved);
    layer += width;
    ++army;
  }
}

void Evaluate(const Network& network, const std::int16_t* layer, int mover_plane, int* out) {
  const std::ptrdiff_t count = network.shape.features();
  const std::ptrdiff_t rows = network.shape.rows;
  HWY_ALIGN std::int16_t features[NetworkShape::kMaxWidth / 2];
  for (std::ptrdiff_t i = 0; i < count; i += kShortLanes) {
    hn::Store(Feature(layer + i, layer + count + i), kShorts, features + i);
  }

  HWY_ALIGN std::int32_t direct[NetworkShape::kMaxRows];
  HWY_ALIGN std::int32_t hidden[NetworkShape::kMaxRows];
  for (std::ptrdiff_t row = 0; row < rows; row += kIntLanes) {
    const std::int16_t* weights = &network.hidden[mover_plane * count * rows + 2 * row];
    Ints sum = hn::Load(kInts, &network.hidden_biases[mover_plane * rows + row]);
    for (std::ptrdiff_t i = 0; i < count; i += 8, weights += 8 * rows) {
      sum = sum + ((TimesWeights(features + i, weights) +
                    TimesWeights(features + i + 2, weights + 2 * rows)) +
                   (TimesWeights(features + i + 4, weights + 4 * rows) +
                    TimesWeights(features + i + 6, weights + 6 * rows)));
    }
    sum = hn::ShiftRight<Network::kWeightBits>(sum);
    hn::Store(sum, kInts, direct + row);
    hn::Store(hn::Min(hn::Max(sum, hn::Zero(kInts)), hn::Set(kInts, Network::kMaxHidden)), kInts,
              hidden + row);
  }

  const int outputs = network.shape.planes - 1;
  for (int output = 0; output < outputs; ++output) {
    const std::int32_t* weights = &network.outputs[(mover_plane * outputs + output) * rows];
    Ints sum = hn::Zero(kInts);
    for (std::ptrdiff_t row = 0; row < rows; row += kIntLanes) {
      sum = sum + hn::Load(kInts, hidden + row) * hn::Load(kInts, weights + row);
    }
    const int moves =
        (hn::GetLane(hn::SumOfLanes(kInts, sum)) >> Network::kOutputBits) + direct[output];
    out[output] = moves * 100 >> Network::kActivationBits;
  }
}

// A move's rank is the first layer times the rows of its two ends, plus a term for the pair.
// `kWidth` is 0 for any width, and otherwise lets the loops unroll.
template <int kWidth>
HWY_INLINE void RankAtWidth(const Network& network, const std::int16_t* layer,
                            const SeatMap& viewer, const SeatMap& mover, int mover_plane,
                            std::span<const Move> moves, RankedMove* HWY_RESTRICT out) {
  constexpr int kBits = Network::kActivationBits + Network::kWeightBits -
                        std::countr_zero(unsigned{Network::kRankPerLogit});
  const std::ptrdiff_t width = kWidth > 0 ? kWidth : network.shape.policy_width;
  const std::int16_t* from_rows = &network.policy[2 * mover_plane * kHoleCount * width];
  const std::int16_t* to_rows = from_rows + kHoleCount * width;
  const std::int16_t* pairs = network.move_ranks.data();
  for (const Move move : moves) {
    const std::int16_t* from = from_rows + viewer.seen_cell[move.from()] * width;
    const std::int16_t* to = to_rows + viewer.seen_cell[move.to()] * width;
    Ints sum = hn::Zero(kInts);
    for (std::ptrdiff_t i = 0; i < width; i += kShortLanes) {
      sum = sum + PairProducts(Activated(layer + i),
                               hn::Load(kShorts, from + i) + hn::Load(kShorts, to + i));
    }
    const int rank = (hn::GetLane(hn::SumOfLanes(kInts, sum)) >> kBits) +
                     pairs[mover.seen_cell[move.from()] * kHoleCount + mover.seen_cell[move.to()]];
    *out++ = Ranked(move, std::clamp(rank, -kMaxLead, kMaxLead));
  }
}

void Policy(const Network& network, const std::int16_t* layer, const SeatMap& viewer,
            const SeatMap& mover, int mover_plane, std::span<const Move> moves, RankedMove* out) {
  switch (network.shape.policy_width) {
    case 64:
      return RankAtWidth<64>(network, layer, viewer, mover, mover_plane, moves, out);
    case 128:
      return RankAtWidth<128>(network, layer, viewer, mover, mover_plane, moves, out);
    default:
      return RankAtWidth<0>(network, layer, viewer, mover, mover_plane, moves, out);
  }
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(Sum);
HWY_EXPORT(SumOneArmy);
HWY_EXPORT(Apply);
HWY_EXPORT(Evaluate);
HWY_EXPORT(Policy);

void SumInputs(const Network& network, std::span<const std::uint16_t> inputs, std::int16_t* layer) {
  HWY_DYNAMIC_DISPATCH(Sum)(network, inputs, layer);
}

void SumArmy(const Network& network, std::span<const std::uint16_t> cells, ArmyLayer& army) {
  HWY_DYNAMIC_DISPATCH(SumOneArmy)(network, cells, army);
}

void ApplyChanges(const Network& network, std::span<const InputChange> changes,
                  std::int16_t* layers, ArmyLayer* armies) {
  HWY_DYNAMIC_DISPATCH(Apply)(network, changes, layers, armies);
}

void Forward(const Network& network, const std::int16_t* layer, int mover_plane, int* out) {
  HWY_DYNAMIC_DISPATCH(Evaluate)(network, layer, mover_plane, out);
}

void RankMoves(const Network& network, const std::int16_t* layer, const SeatMap& viewer,
               const SeatMap& mover, int mover_plane, std::span<const Move> moves,
               RankedMove* out) {
  HWY_DYNAMIC_DISPATCH(Policy)(network, layer, viewer, mover, mover_plane, moves, out);
}

}  // namespace starhop
#endif
