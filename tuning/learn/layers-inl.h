// The trainer's building blocks. Highway includes this once for each vector target.
#if defined(STARHOP_LAYERS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef STARHOP_LAYERS_INL_H
#undef STARHOP_LAYERS_INL_H
#else
#define STARHOP_LAYERS_INL_H
#endif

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

// A layer that sums a row of weights for each input, clips the sums, and multiplies its two halves.
class SparseLayer {
 public:
  void Forward(std::span<const std::uint16_t> inputs, const float* weights,
               std::span<const float> biases) {
    inputs_ = inputs;
    width_ = std::ssize(biases);
    for (std::ptrdiff_t first = 0; first < width_; first += 4 * kLanes) {
      Floats sums[4];
      for (int k = 0; k < 4; ++k) sums[k] = At(&biases[first + k * kLanes]);
      for (const std::ptrdiff_t input : inputs) {
        for (int k = 0; k < 4; ++k)
          sums[k] = sums[k] + At(weights + input * width_ + first + k * kLanes);
      }
      for (int k = 0; k < 4; ++k) {
        hn::Store(hn::Clamp(sums[k], hn::Zero(kTag), hn::Set(kTag, 1)), kTag,
                  active + first + k * kLanes);
      }
    }
    for (std::ptrdiff_t i = 0; i < width_ / 2; i += kLanes) {
      hn::Store(At(active + i) * At(active + width_ / 2 + i), kTag, features + i);
      hn::Store(hn::Zero(kTag), kTag, feature_slopes + i);
    }
  }

  // From `feature_slopes` to `active_slopes`.
  void BackThroughProducts() {
    const std::ptrdiff_t half = width_ / 2;
    for (std::ptrdiff_t i = 0; i < half; i += kLanes) {
      hn::Store(At(feature_slopes + i) * At(active + half + i), kTag, active_slopes + i);
      hn::Store(At(feature_slopes + i) * At(active + i), kTag, active_slopes + half + i);
    }
  }

  void BackThroughSums(float* weight_slopes, float* bias_slopes) {
    for (std::ptrdiff_t first = 0; first < width_; first += 4 * kLanes) {
      Floats slopes[4];
      for (int k = 0; k < 4; ++k) {
        const std::ptrdiff_t i = first + k * kLanes;
        const auto unclipped =
            hn::And(At(active + i) > hn::Zero(kTag), At(active + i) < hn::Set(kTag, 1));
        slopes[k] = hn::IfThenElseZero(unclipped, At(active_slopes + i));
        Add(slopes[k], bias_slopes + i);
      }
      for (const std::ptrdiff_t input : inputs_) {
        for (int k = 0; k < 4; ++k)
          Add(slopes[k], weight_slopes + input * width_ + first + k * kLanes);
      }
    }
  }

  HWY_ALIGN float active[NetworkShape::kMaxWidth];
  HWY_ALIGN float active_slopes[NetworkShape::kMaxWidth];
  HWY_ALIGN float features[NetworkShape::kMaxWidth / 2];
  HWY_ALIGN float feature_slopes[NetworkShape::kMaxWidth / 2];

 private:
  std::span<const std::uint16_t> inputs_;
  std::ptrdiff_t width_ = 0;
};

}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
