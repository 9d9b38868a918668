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

#include "tuning/learn/layers-inl.h"

HWY_BEFORE_NAMESPACE();
namespace starhop::HWY_NAMESPACE {
namespace {

constexpr float kMaxHidden =
    static_cast<float>(Network::kMaxHidden) / (1 << Network::kActivationBits);

class Pass {
 public:
  Pass(const Model& model, const Example& example, Model* gradient)
      : model_(model), example_(example), gradient_(gradient), shape_(model.shape()) {}

  Judgement Run(float policy_weight) {
    board_.Forward(std::span(example_.inputs).first(example_.players * example_.marbles),
                   model_[Model::kInputs].data(), model_[Model::kInputBiases]);
    Armies();
    LaterLayers();
    ScoreStandings();
    if (gradient_ != nullptr) BackThroughLaterLayers();
    if (example_.choice_count > 1) Policy(policy_weight);
    if (gradient_ != nullptr) {
      board_.BackThroughSums((*gradient_)[Model::kInputs].data(),
                             (*gradient_)[Model::kInputBiases].data());
      BackThroughArmies();
    }
    return judgement_;
  }

 private:
  std::size_t HiddenRow(int row) const { return example_.mover_plane * shape_.rows + row; }
  std::size_t OutputRow(int plane) const {
    return (example_.mover_plane * (shape_.planes - 1) + plane - 1) * shape_.rows;
  }

  std::span<const std::uint16_t> OwnCells(Seat seat) const {
    return std::span(example_.own_cells).subspan(seat * example_.marbles, example_.marbles);
  }

  void Armies() {
    const std::span<const float> outputs = model_[Model::kArmyOutputs];
    for (Seat seat = 0; seat < example_.players; ++seat) {
      armies_[seat].Forward(OwnCells(seat), model_[Model::kArmyInputs].data(),
                            model_[Model::kArmyBiases]);
      float& standing = judgement_.standings[seat];
      standing = Dot(outputs.data(), armies_[seat].features, std::ssize(outputs));
      for (const int cell : OwnCells(seat)) standing -= model_[Model::kHoleCosts][cell];
    }
  }

  void BackThroughArmies() {
    Model& gradient = *gradient_;
    const std::span<const float> outputs = model_[Model::kArmyOutputs];
    for (Seat seat = 0; seat < example_.players; ++seat) {
      SparseLayer& army = armies_[seat];
      for (const int cell : OwnCells(seat))
        gradient[Model::kHoleCosts][cell] -= standing_slopes_[seat];
      BackThroughDot(standing_slopes_[seat], outputs.data(), army.features, std::ssize(outputs),
                     gradient[Model::kArmyOutputs].data(), army.feature_slopes);
      army.BackThroughProducts();
      army.BackThroughSums(gradient[Model::kArmyInputs].data(),
                           gradient[Model::kArmyBiases].data());
    }
  }

  void LaterLayers() {
    const int features = shape_.features();
    for (int row = 0; row < shape_.rows; ++row) {
      direct_[row] =
          model_[Model::kHiddenBiases][HiddenRow(row)] +
          Dot(&model_[Model::kHidden][HiddenRow(row) * features], board_.features, features);
      hidden_[row] = std::clamp(direct_[row], 0.0F, kMaxHidden);
    }
    for (Seat seat = 0; seat < example_.players; ++seat) {
      const int plane = example_.planes[seat];
      if (plane == 0) continue;
      Floats sum = hn::Zero(kTag);
      for (int row = 0; row < shape_.rows; row += kLanes) {
        sum = hn::MulAdd(At(hidden_ + row), At(&model_[Model::kOutputs][OutputRow(plane) + row]),
                         sum);
      }
      judgement_.standings[seat] += direct_[plane - 1] + hn::GetLane(hn::SumOfLanes(kTag, sum));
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
      const int plane = example_.planes[seat];
      if (plane == 0) continue;
      direct_slopes[plane - 1] = slope;
      BackThroughDot(slope, &model_[Model::kOutputs][OutputRow(plane)], hidden_, shape_.rows,
                     &gradient[Model::kOutputs][OutputRow(plane)], row_slopes);
    }
    const int features = shape_.features();
    for (int row = 0; row < shape_.rows; ++row) {
      const float slope = direct_slopes[row] + (hidden_[row] == direct_[row] ? row_slopes[row] : 0);
      if (slope == 0) continue;
      gradient[Model::kHiddenBiases][HiddenRow(row)] += slope;
      BackThroughDot(slope, &model_[Model::kHidden][HiddenRow(row) * features], board_.features,
                     features, &gradient[Model::kHidden][HiddenRow(row) * features],
                     board_.feature_slopes);
    }
    board_.BackThroughProducts();
  }

  void Policy(float weight) {
    const std::ptrdiff_t width = shape_.policy_width;
    const float* weights = model_[Model::kPolicy].data();
    float terms[kHoleCount];
    for (int i = 0; i < example_.policy_row_count; ++i) {
      terms[i] = Dot(weights + example_.policy_rows[i] * width, board_.active, width);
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
      BackThroughDot(term_slopes[i], weights + start, board_.active, width,
                     &(*gradient_)[Model::kPolicy][start], board_.active_slopes);
    }
  }

  const Model& model_;
  const Example& example_;
  Model* gradient_;
  const NetworkShape shape_;
  Judgement judgement_;
  BySeat<float> standing_slopes_{};
  SparseLayer board_;
  BySeat<SparseLayer> armies_;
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
