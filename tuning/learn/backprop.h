// The loss of one builder, its gradient, and the optimiser's step.
#pragma once

#include <span>

#include "tuning/learn/example.h"
#include "tuning/learn/model.h"

namespace starhop {

// The losses are summed over the examples.
struct Judgement {
  BySeat<float> standings{};  // Of the last example, in moves
  float value_loss = 0;       // Huber loss of each seat's standing against the mean of all seats
  float policy_loss = 0;      // Cross-entropy
  int best_ranked_first = 0;
};

// Runs the model. Unless `gradient` is null, adds to it the gradient of the value loss plus
// `policy_weight` times the policy loss.
Judgement Judge(const Model& model, const ExampleBuilder& builder, float policy_weight,
                Model* gradient);

struct AdamStep {
  float rate;
  float decay;  // The share of each weight to take away
  float limit;
};

// Updates the weights and the two moments, and zeroes the gradient. Sizes are multiples of 16.
void TakeStep(const AdamStep& step, std::span<float> weights, float* gradient, float* mean,
              float* variance);

}  // namespace starhop
