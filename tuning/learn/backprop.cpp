// Rows are summed and updated one example at a time, as the inputs are sparse. Highway rather than
// a matrix library, so that one portable program trains on the widest vectors that it finds.
#include "tuning/learn/backprop.h"

#include <algorithm>
#include <cmath>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tuning/learn/backprop.cpp"
#include <hwy/foreach_target.h>  // Must come before highway.h
#include <hwy/highway.h>
// These need highway.h.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, 16> kTag;
constexpr std::ptrdiff_t kLanes = hn::MaxLanes(kTag);
constexpr float kMaxHidden =
    static_cast<float>(Network::kMaxHidden) / (1 << Network::kActivationBits);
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

class Pass {
 public:
  Pass(const Model& model, const Example& example, Model* gradient)
      : model_(model),
        example_(example),
        gradient_(gradient),
        shape_(model.shape()),
        inputs_(example.inputs.data(), example.players * example.marbles) {}

  Judgement Run(float policy_weight) {
    FirstLayer();
    LaterLayers();
    ScoreStandings();
    if (gradient_ != nullptr) BackThroughLaterLayers();
    if (example_.choice_count > 1) Policy(policy_weight);
    if (gradient_ != nullptr) BackThroughFirstLayer();
    return judgement_;
  }

 private:
  std::size_t HiddenRow(int row) const { return example_.mover_plane * shape_.rows + row; }
  std::size_t OutputRow(int plane) const {
    return (example_.mover_plane * (shape_.planes - 1) + plane - 1) * shape_.rows;
  }

  void FirstLayer() {
    const std::ptrdiff_t width = shape_.width;
    const float* weights = model_[Model::kInputs].data();
    for (std::ptrdiff_t first = 0; first < width; first += 4 * kLanes) {
      Floats sums[4];
      for (int k = 0; k < 4; ++k) sums[k] = At(&model_[Model::kInputBiases][first + k * kLanes]);
      for (const std::ptrdiff_t input : inputs_) {
        for (int k = 0; k < 4; ++k)
          sums[k] = sums[k] + At(weights + input * width + first + k * kLanes);
      }
      for (int k = 0; k < 4; ++k) {
        hn::Store(hn::Clamp(sums[k], hn::Zero(kTag), hn::Set(kTag, 1)), kTag,
                  active_ + first + k * kLanes);
      }
    }
    for (std::ptrdiff_t i = 0; i < width / 2; i += kLanes) {
      hn::Store(At(active_ + i) * At(active_ + width / 2 + i), kTag, features_ + i);
    }
  }

  void LaterLayers() {
    const int features = shape_.features();
    for (int row = 0; row < shape_.rows; ++row) {
      direct_[row] = model_[Model::kHiddenBiases][HiddenRow(row)] +
                     Dot(&model_[Model::kHidden][HiddenRow(row) * features], features_, features);
      hidden_[row] = std::clamp(direct_[row], 0.0F, kMaxHidden);
    }
    for (Seat seat = 0; seat < example_.players; ++seat) {
      float& standing = judgement_.standings[seat];
      for (int i = 0; i < example_.marbles; ++i) {
        standing -= model_[Model::kHoleCosts][example_.own_cells[seat * example_.marbles + i]];
      }
      const int plane = example_.planes[seat];
      if (plane == 0) continue;
      Floats sum = hn::Zero(kTag);
      for (int row = 0; row < shape_.rows; row += kLanes) {
        sum = hn::MulAdd(At(hidden_ + row), At(&model_[Model::kOutputs][OutputRow(plane) + row]),
                         sum);
      }
      standing += direct_[plane - 1] + hn::GetLane(hn::SumOfLanes(kTag, sum));
    }
  }

  void ScoreStandings() {
    constexpr float kHuberKnee = 0.5F;
    const auto players = static_cast<float>(example_.players);
    float mean_error = 0;
    float first = -1e9F;
    float second = -1e9F;
    for (Seat seat = 0; seat < example_.players; ++seat) {
      mean_error += (judgement_.standings[seat] - example_.standings[seat]) / players;
      second = std::max(second, std::min(first, example_.standings[seat]));
      first = std::max(first, example_.standings[seat]);
    }
    // A game already decided matters less than a close one.
    const float weight = 1 / (1 + (first - second) * (first - second) / 25);
    float mean_slope = 0;
    for (Seat seat = 0; seat < example_.players; ++seat) {
      const float error = judgement_.standings[seat] - example_.standings[seat] - mean_error;
      const float slope = std::clamp(error, -kHuberKnee, kHuberKnee);
      judgement_.value_loss += weight * slope * (error - slope / 2);
      standing_slopes_[seat] = weight * slope;
      mean_slope += weight * slope / players;
    }
    for (Seat seat = 0; seat < example_.players; ++seat) standing_slopes_[seat] -= mean_slope;
  }

  void BackThroughLaterLayers() {
    Model& gradient = *gradient_;
    HWY_ALIGN float row_slopes[NetworkShape::kMaxRows] = {};
    float direct_slopes[NetworkShape::kMaxRows] = {};
    for (Seat seat = 0; seat < example_.players; ++seat) {
      const float slope = standing_slopes_[seat];
      for (int i = 0; i < example_.marbles; ++i) {
        gradient[Model::kHoleCosts][example_.own_cells[seat * example_.marbles + i]] -= slope;
      }
      const int plane = example_.planes[seat];
      if (plane == 0) continue;
      direct_slopes[plane - 1] = slope;
      BackThroughDot(slope, &model_[Model::kOutputs][OutputRow(plane)], hidden_, shape_.rows,
                     &gradient[Model::kOutputs][OutputRow(plane)], row_slopes);
    }
    const int features = shape_.features();
    HWY_ALIGN float feature_slopes[NetworkShape::kMaxWidth / 2];
    std::fill_n(feature_slopes, features, 0.0F);
    for (int row = 0; row < shape_.rows; ++row) {
      const float slope = direct_slopes[row] + (hidden_[row] == direct_[row] ? row_slopes[row] : 0);
      if (slope == 0) continue;
      gradient[Model::kHiddenBiases][HiddenRow(row)] += slope;
      BackThroughDot(slope, &model_[Model::kHidden][HiddenRow(row) * features], features_, features,
                     &gradient[Model::kHidden][HiddenRow(row) * features], feature_slopes);
    }
    for (int i = 0; i < features; i += kLanes) {
      hn::Store(At(feature_slopes + i) * At(active_ + features + i), kTag, active_slopes_ + i);
      hn::Store(At(feature_slopes + i) * At(active_ + i), kTag, active_slopes_ + features + i);
    }
  }

  void Policy(float weight) {
    const std::ptrdiff_t width = shape_.policy_width;
    const float* weights = model_[Model::kPolicy].data();
    float terms[kHoleCount];
    for (int i = 0; i < example_.policy_row_count; ++i) {
      terms[i] = Dot(weights + example_.policy_rows[i] * width, active_, width);
    }
    const int count = example_.choice_count;
    HWY_ALIGN float odds[kMaxMoves + 16];
    float top = -1e9F;
    for (int i = 0; i < count; ++i) {
      const Example::Choice choice = example_.choices[i];
      odds[i] = terms[choice.from] + terms[choice.to] + model_[Model::kMoveRanks][choice.pair];
      top = std::max(top, odds[i]);
    }
    const float best_below_top = top - odds[example_.best_choice];
    Floats totals = hn::Zero(kTag);
    for (int i = 0; i < count; i += kLanes) {
      const auto real = hn::FirstN(kTag, count - i);
      const Floats logits = hn::IfThenElseZero(real, At(odds + i) - hn::Set(kTag, top));
      hn::Store(hn::IfThenElseZero(real, hn::Exp(kTag, hn::Max(logits, hn::Set(kTag, -30)))), kTag,
                odds + i);
      totals = totals + At(odds + i);
    }
    const float total = hn::GetLane(hn::SumOfLanes(kTag, totals));
    judgement_.policy_loss = std::log(total) + best_below_top;
    judgement_.ranks_best_first = best_below_top == 0;
    if (gradient_ == nullptr) return;

    odds[example_.best_choice] -= total;
    float term_slopes[kHoleCount] = {};
    for (int i = 0; i < count; ++i) {
      const Example::Choice choice = example_.choices[i];
      const float slope = odds[i] * (weight / total);
      term_slopes[choice.from] += slope;
      term_slopes[choice.to] += slope;
      (*gradient_)[Model::kMoveRanks][choice.pair] += slope;
    }
    for (int i = 0; i < example_.policy_row_count; ++i) {
      // Most ends belong only to hopeless moves.
      if (std::abs(term_slopes[i]) < weight / 1024) continue;
      const std::ptrdiff_t start = example_.policy_rows[i] * width;
      BackThroughDot(term_slopes[i], weights + start, active_, width,
                     &(*gradient_)[Model::kPolicy][start], active_slopes_);
    }
  }

  void BackThroughFirstLayer() {
    const std::ptrdiff_t width = shape_.width;
    float* weight_slopes = (*gradient_)[Model::kInputs].data();
    for (std::ptrdiff_t first = 0; first < width; first += 4 * kLanes) {
      Floats slopes[4];
      for (int k = 0; k < 4; ++k) {
        const std::ptrdiff_t i = first + k * kLanes;
        const auto unclipped =
            hn::And(At(active_ + i) > hn::Zero(kTag), At(active_ + i) < hn::Set(kTag, 1));
        slopes[k] = hn::IfThenElseZero(unclipped, At(active_slopes_ + i));
        Add(slopes[k], &(*gradient_)[Model::kInputBiases][i]);
      }
      for (const std::ptrdiff_t input : inputs_) {
        for (int k = 0; k < 4; ++k)
          Add(slopes[k], weight_slopes + input * width + first + k * kLanes);
      }
    }
  }

  const Model& model_;
  const Example& example_;
  Model* gradient_;
  const NetworkShape shape_;
  std::span<const std::uint16_t> inputs_;
  Judgement judgement_;
  BySeat<float> standing_slopes_{};
  HWY_ALIGN float active_[NetworkShape::kMaxWidth];
  HWY_ALIGN float active_slopes_[NetworkShape::kMaxWidth];
  HWY_ALIGN float features_[NetworkShape::kMaxWidth / 2];
  HWY_ALIGN float direct_[NetworkShape::kMaxRows];
  HWY_ALIGN float hidden_[NetworkShape::kMaxRows];
};

Judgement RunPass(const Model& model, const Example& example, float policy_weight,
                  Model* gradient) {
  return Pass(model, example, gradient).Run(policy_weight);
}

void Adam(const AdamStep& step, std::span<float> weights, float* gradient, float* mean,
          float* variance) {
  const auto set = [](float value) HWY_ATTR { return hn::Set(kTag, value); };
  // The tiny terms keep idle weights' moments from decaying into slow denormal numbers.
  for (std::size_t i = 0; i < weights.size(); i += kLanes) {
    const Floats slope = At(gradient + i) + set(1e-15F);
    const Floats m = At(mean + i) * set(0.9F) + slope * set(0.1F);
    const Floats v = At(variance + i) * set(0.995F) + slope * slope * set(0.005F);
    const Floats kept = At(&weights[i]) * set(1 - step.decay);
    const Floats moved = kept - set(step.rate) * m / (hn::Sqrt(v) + set(1e-3F));
    hn::Store(hn::Clamp(moved, set(-step.limit), set(step.limit)), kTag, &weights[i]);
    hn::Store(m, kTag, mean + i);
    hn::Store(v, kTag, variance + i);
    hn::Store(hn::Zero(kTag), kTag, gradient + i);
  }
}

}  // namespace
}  // namespace starhop::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace starhop {

HWY_EXPORT(RunPass);
HWY_EXPORT(Adam);

Judgement Judge(const Model& model, const Example& example, float policy_weight, Model* gradient) {
  return HWY_DYNAMIC_DISPATCH(RunPass)(model, example, policy_weight, gradient);
}

void TakeStep(const AdamStep& step, std::span<float> weights, float* gradient, float* mean,
              float* variance) {
  HWY_DYNAMIC_DISPATCH(Adam)(step, weights, gradient, mean, variance);
}

}  // namespace starhop
#endif
