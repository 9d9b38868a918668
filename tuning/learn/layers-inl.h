// The trainer's building blocks. Highway includes this once for each vector target.
#if defined(STARHOP_LAYERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STARHOP_LAYERS_INL_H
#undef STARHOP_LAYERS_INL_H
#else
#define STARHOP_LAYERS_INL_H
#endif

#include <algorithm>
#include <cstdint>
#include <span>

#include <hwy/highway.h>

#include "search/eval/network.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, 16> kTag;
inline constexpr std::ptrdiff_t kLanes = hn::MaxLanes(kTag);
using Floats = hn::Vec<decltype(kTag)>;

HWY_INLINE Floats At(const float* place) { return hn::Load(kTag, place); }
HWY_INLINE void Add(Floats amount, float* place) { hn::Store(At(place) + amount, kTag, place); }

// Sizes here are multiples of two vectors.
HWY_INLINE float Dot(const float* a, const float* b, std::ptrdiff_t size) {
  Floats even = hn::Zero(kTag);
  Floats odd = hn::Zero(kTag);
  for (std::ptrdiff_t i = 0; i < size; i += 2 * kLanes) {
    even = hn::MulAdd(At(a + i), At(b + i), even);
    odd = hn::MulAdd(At(a + i + kLanes), At(b + i + kLanes), odd);
  }
  return hn::GetLane(hn::SumOfLanes(kTag, even + odd));
}

// The gradient of `slope` times Dot(weights, inputs), added to both of theirs.
HWY_INLINE void BackThroughDot(float slope, const float* weights, const float* inputs,
                               std::ptrdiff_t size, float* weight_slopes, float* input_slopes) {
  const Floats factor = hn::Set(kTag, slope);
  for (std::ptrdiff_t i = 0; i < size; i += kLanes) {
    hn::Store(hn::MulAdd(factor, At(inputs + i), At(weight_slopes + i)), kTag, weight_slopes + i);
    hn::Store(hn::MulAdd(factor, At(weights + i), At(input_slopes + i)), kTag, input_slopes + i);
  }
}

HWY_INLINE Floats Clipped(Floats sum) { return hn::Clamp(sum, hn::Zero(kTag), hn::Set(kTag, 1)); }

// The slope of a sum, from that of its clipped value.
HWY_INLINE Floats BackThroughClip(Floats sum, Floats slope) {
  return hn::IfThenElseZero(Clipped(sum) == sum, slope);
}

// One seat's layer through a segment: a sum of rows, clipped, whose two halves multiply.
//
// A row's gradient is the sum of the layer's slopes over the examples that have it. So the layer
// keeps a running sum of slopes, which a row takes when it goes off and owes when it comes on.
class SeatLayer {
 public:
  void Begin(std::span<const std::uint16_t> inputs, const float* weights,
             std::span<const float> biases) {
    width_ = std::ssize(biases);
    weights_ = weights;
    input_count_ = std::ranges::copy(inputs, inputs_).out - inputs_;
    for (std::ptrdiff_t first = 0; first < width_; first += 4 * kLanes) {
      Floats totals[4];
      for (int k = 0; k < 4; ++k) totals[k] = At(&biases[first + k * kLanes]);
      for (const std::ptrdiff_t input : inputs) {
        for (int k = 0; k < 4; ++k)
          totals[k] = totals[k] + At(weights + input * width_ + first + k * kLanes);
      }
      for (int k = 0; k < 4; ++k) {
        hn::Store(totals[k], kTag, sums + first + k * kLanes);
        hn::Store(hn::Zero(kTag), kTag, slopes + first + k * kLanes);
      }
    }
  }

  std::span<const std::uint16_t> inputs() const { return {inputs_, input_count_}; }

  // `weight_slopes` may be null.
  void Swap(std::uint16_t off, std::uint16_t on, float* weight_slopes) {
    if (off == on) return;
    *std::find(inputs_, inputs_ + input_count_, off) = on;
    const std::ptrdiff_t width = width_;
    const float* weights = weights_;
    for (std::ptrdiff_t i = 0; i < width; i += kLanes) {
      Add(At(weights + on * width + i) - At(weights + off * width + i), sums + i);
      if (weight_slopes == nullptr) continue;
      const Floats so_far = At(slopes + i);
      Add(so_far, weight_slopes + off * width + i);
      Add(hn::Neg(so_far), weight_slopes + on * width + i);
    }
  }

  float Output(const float* outputs) const {
    const std::ptrdiff_t half = width_ / 2;
    Floats total = hn::Zero(kTag);
    for (std::ptrdiff_t i = 0; i < half; i += kLanes) {
      total = total + Clipped(At(sums + i)) * Clipped(At(sums + half + i)) * At(outputs + i);
    }
    return hn::GetLane(hn::SumOfLanes(kTag, total));
  }

  void BackThroughOutput(float slope, const float* outputs, float* output_slopes) {
    const std::ptrdiff_t half = width_ / 2;
    for (std::ptrdiff_t i = 0; i < half; i += kLanes) {
      const Floats one = At(sums + i);
      const Floats other = At(sums + half + i);
      const Floats feature_slope = hn::Set(kTag, slope) * At(outputs + i);
      Add(hn::Set(kTag, slope) * Clipped(one) * Clipped(other), output_slopes + i);
      Add(BackThroughClip(one, feature_slope * Clipped(other)), slopes + i);
      Add(BackThroughClip(other, feature_slope * Clipped(one)), slopes + half + i);
    }
  }

  void End(float* weight_slopes, float* bias_slopes) const {
    const std::ptrdiff_t width = width_;
    for (std::ptrdiff_t first = 0; first < width; first += 4 * kLanes) {
      Floats totals[4];
      for (int k = 0; k < 4; ++k) {
        totals[k] = At(slopes + first + k * kLanes);
        Add(totals[k], bias_slopes + first + k * kLanes);
      }
      for (const std::ptrdiff_t input : inputs()) {
        for (int k = 0; k < 4; ++k)
          Add(totals[k], weight_slopes + input * width + first + k * kLanes);
      }
    }
  }

  HWY_ALIGN float sums[NetworkShape::kMaxWidth];
  HWY_ALIGN float slopes[NetworkShape::kMaxWidth];  // Of the sums, over the examples so far

 private:
  const float* weights_ = nullptr;
  std::ptrdiff_t width_ = 0;
  std::uint16_t inputs_[kHoleCount];
  std::size_t input_count_ = 0;
};

}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
