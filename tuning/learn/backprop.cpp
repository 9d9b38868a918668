// Rows are summed and updated one segment at a time, as the inputs are sparse. Highway rather than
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

class Pass {
 public:
  Pass(const Model& model, Model* gradient)
      : model_(model), gradient_(gradient), shape_(model.shape()) {}

  Judgement Run(const ExampleBuilder& builder, float policy_weight) {
    float* input_slopes = gradient_ == nullptr ? nullptr : (*gradient_)[Model::kInputs].data();
    for (Seat seat = 0; seat < shape_.players; ++seat) {
      roles_[seat] = shape_.RoleOf(seat, builder.own());
      layers_[seat].Begin(
          builder.inputs(seat), model_[Model::kInputs].data(),
          model_[Model::kInputBiases].subspan(roles_[seat] * shape_.width, shape_.width));
    }
    marbles_ = static_cast<int>(builder.inputs(0).size()) / shape_.players;
    for (const Example& example : builder.examples()) {
      for (Seat seat = 0; seat < shape_.players; ++seat) {
        if (&example != builder.examples().data()) {
          layers_[seat].Swap(example.off[seat], example.on[seat], input_slopes);
        }
        judgement_.standings[seat] = Standing(seat, example);
      }
      ScoreStandings(example);
      if (gradient_ != nullptr) BackThroughStandings(example);
      if (example.choice_count > 1) Policy(example, policy_weight);
    }
    for (Seat seat = 0; seat < shape_.players && gradient_ != nullptr; ++seat) {
      layers_[seat].End(input_slopes,
                        &(*gradient_)[Model::kInputBiases][roles_[seat] * shape_.width]);
    }
    return judgement_;
  }

 private:
  int Head(Seat seat, const Example& example) const {
    return shape_.HeadOf(roles_[seat], TurnsBetween(example.mover, seat, shape_.players));
  }

  std::span<const std::uint16_t> OwnCells(Seat seat) const {
    return layers_[seat].inputs().subspan(seat * marbles_, marbles_);
  }

  float Standing(Seat seat, const Example& example) {
    const int head = Head(seat, example);
    float standing = layers_[seat].Output(&model_[Model::kOutputs][head * shape_.features()]) -
                     model_[Model::kWaitCosts][head];
    for (const int cell : OwnCells(seat))
      standing -= model_[Model::kHoleCosts][roles_[seat] * kHoleCount + cell];
    if (shape_.reach_width == 0) return standing;
    reach_layers_[seat].Begin(
        example.reach[seat].all(), model_[Model::kReachInputs].data(),
        model_[Model::kReachBiases].subspan(roles_[seat] * shape_.reach_width, shape_.reach_width));
    return standing + reach_layers_[seat].Output(
                          &model_[Model::kReachOutputs][head * shape_.reach_features()]);
  }

  void BackThroughStandings(const Example& example) {
    Model& gradient = *gradient_;
    for (Seat seat = 0; seat < shape_.players; ++seat) {
      const int head = Head(seat, example);
      const float slope = standing_slopes_[seat];
      gradient[Model::kWaitCosts][head] -= slope;
      for (const int cell : OwnCells(seat))
        gradient[Model::kHoleCosts][roles_[seat] * kHoleCount + cell] -= slope;
      layers_[seat].BackThroughOutput(slope, &model_[Model::kOutputs][head * shape_.features()],
                                      &gradient[Model::kOutputs][head * shape_.features()]);
      if (shape_.reach_width == 0) continue;
      const int first = head * shape_.reach_features();
      reach_layers_[seat].BackThroughOutput(slope, &model_[Model::kReachOutputs][first],
                                            &gradient[Model::kReachOutputs][first]);
      reach_layers_[seat].End(gradient[Model::kReachInputs].data(),
                              &gradient[Model::kReachBiases][roles_[seat] * shape_.reach_width]);
    }
  }

  void ScoreStandings(const Example& example) {
    constexpr float kHuberKnee = 0.5F;
    const auto players = static_cast<float>(shape_.players);
    float mean_error = 0;
    float first = -1e9F;
    float second = -1e9F;
    for (Seat seat = 0; seat < shape_.players; ++seat) {
      mean_error += (judgement_.standings[seat] - example.standings[seat]) / players;
      second = std::max(second, std::min(first, example.standings[seat]));
      first = std::max(first, example.standings[seat]);
    }
    // A game already decided matters less than a close one.
    const float weight = 1 / (1 + (first - second) * (first - second) / 25);
    float mean_slope = 0;
    for (Seat seat = 0; seat < shape_.players; ++seat) {
      const float error = judgement_.standings[seat] - example.standings[seat] - mean_error;
      const float slope = std::clamp(error, -kHuberKnee, kHuberKnee);
      judgement_.value_loss += weight * slope * (error - slope / 2);
      standing_slopes_[seat] = weight * slope;
      mean_slope += weight * slope / players;
    }
    for (Seat seat = 0; seat < shape_.players; ++seat) standing_slopes_[seat] -= mean_slope;
  }

  void Policy(const Example& example, float weight) {
    const std::ptrdiff_t width = shape_.policy_width;
    const int policy = NetworkShape::PolicyOf(roles_[example.mover]);
    const std::ptrdiff_t first_weight = policy * width * 2 * kHoleCount;
    const int first_pair = policy * kHoleCount * kHoleCount;
    const float* weights = &model_[Model::kPolicy][first_weight];
    SeatLayer& layer = layers_[example.mover];
    HWY_ALIGN float active[NetworkShape::kMaxWidth];
    HWY_ALIGN float active_slopes[NetworkShape::kMaxWidth];
    for (std::ptrdiff_t i = 0; i < width; i += kLanes) {
      hn::Store(Clipped(At(layer.sums + i)), kTag, active + i);
      hn::Store(hn::Zero(kTag), kTag, active_slopes + i);
    }
    float terms[kHoleCount];
    for (int i = 0; i < example.policy_row_count; ++i) {
      terms[i] = Dot(weights + example.policy_rows[i] * width, active, width);
    }
    const int count = example.choice_count;
    HWY_ALIGN float odds[kMaxMoves + 16];
    float top = -1e9F;
    for (int i = 0; i < count; ++i) {
      const Example::Choice choice = example.choices[i];
      odds[i] = terms[choice.from] + terms[choice.to] +
                model_[Model::kMoveRanks][first_pair + choice.pair];
      top = std::max(top, odds[i]);
    }
    const float best_below_top = top - odds[example.best_choice];
    Floats totals = hn::Zero(kTag);
    for (int i = 0; i < count; i += kLanes) {
      const auto real = hn::FirstN(kTag, count - i);
      const Floats logits = hn::IfThenElseZero(real, At(odds + i) - hn::Set(kTag, top));
      hn::Store(hn::IfThenElseZero(real, hn::Exp(kTag, hn::Max(logits, hn::Set(kTag, -30)))), kTag,
                odds + i);
      totals = totals + At(odds + i);
    }
    const float total = hn::GetLane(hn::SumOfLanes(kTag, totals));
    judgement_.policy_loss += std::log(total) + best_below_top;
    judgement_.best_ranked_first += best_below_top == 0 ? 1 : 0;
    if (gradient_ == nullptr) return;

    odds[example.best_choice] -= total;
    float term_slopes[kHoleCount] = {};
    for (int i = 0; i < count; ++i) {
      const Example::Choice choice = example.choices[i];
      const float slope = odds[i] * (weight / total);
      term_slopes[choice.from] += slope;
      term_slopes[choice.to] += slope;
      (*gradient_)[Model::kMoveRanks][first_pair + choice.pair] += slope;
    }
    for (int i = 0; i < example.policy_row_count; ++i) {
      // Most ends belong only to hopeless moves.
      if (std::abs(term_slopes[i]) < weight / 1024) continue;
      const std::ptrdiff_t start = example.policy_rows[i] * width;
      BackThroughDot(term_slopes[i], weights + start, active, width,
                     &(*gradient_)[Model::kPolicy][first_weight + start], active_slopes);
    }
    for (std::ptrdiff_t i = 0; i < width; i += kLanes) {
      Add(BackThroughClip(At(layer.sums + i), At(active_slopes + i)), layer.slopes + i);
    }
  }

  const Model& model_;
  Model* gradient_;
  const NetworkShape shape_;
  int marbles_ = 0;
  BySeat<int> roles_{};
  Judgement judgement_;
  BySeat<float> standing_slopes_{};
  BySeat<SeatLayer> layers_;
  BySeat<SeatLayer> reach_layers_;  // Of one example: a move can change any of their inputs
};

Judgement RunPass(const Model& model, const ExampleBuilder& builder, float policy_weight,
                  Model* gradient) {
  return Pass(model, gradient).Run(builder, policy_weight);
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

Judgement Judge(const Model& model, const ExampleBuilder& builder, float policy_weight,
                Model* gradient) {
  return HWY_DYNAMIC_DISPATCH(RunPass)(model, builder, policy_weight, gradient);
}

void TakeStep(const AdamStep& step, std::span<float> weights, float* gradient, float* mean,
              float* variance) {
  HWY_DYNAMIC_DISPATCH(Adam)(step, weights, gradient, mean, variance);
}

}  // namespace starhop
#endif
