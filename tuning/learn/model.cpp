#include "tuning/learn/model.h"

#include <algorithm>
#include <cmath>

#include "search/eval/classical.h"

namespace starhop {
namespace {

// Calls `visit(part, integers, unit)` for each of a network's arrays.
template <class MaybeConstNetwork, class Visit>
void ForEachPart(MaybeConstNetwork& network, Visit visit) {
  visit(Model::kInputs, network.inputs, 1 << Network::kActivationBits);
  visit(Model::kInputBiases, network.input_biases, 1 << Network::kActivationBits);
  visit(Model::kOutputs, network.outputs, 1 << Network::kWeightBits);
  visit(Model::kPolicy, network.policy, 1 << Network::kWeightBits);
  visit(Model::kMoveRanks, network.move_ranks, Network::kRankPerLogit);
  visit(Model::kHoleCosts, network.hole_costs, 100);
  visit(Model::kWaitCosts, network.wait_costs, 100);
  visit(Model::kReachInputs, network.reach_inputs, 1 << Network::kActivationBits);
  visit(Model::kReachBiases, network.reach_biases, 1 << Network::kActivationBits);
  visit(Model::kReachOutputs, network.reach_outputs, 1 << Network::kWeightBits);
}

void Scatter(std::span<float> weights, double mean, double spread, Random& random) {
  for (float& weight : weights) {
    weight = static_cast<float>(mean + spread * (2 * random.Fraction() - 1));
  }
}

void StartReachLayer(Model& model, Random& random) {
  Scatter(model[Model::kReachInputs], 0, 0.08, random);
  Scatter(model[Model::kReachBiases], 0.4, 0, random);
}

}  // namespace

Model::Model(const NetworkShape& shape) : shape_(shape) {
  std::size_t total = 0;
  const Network sized({}, shape);
  ForEachPart(sized, [&](Part part, const auto& integers, int /*unit*/) {
    starts_[part] = total;
    counts_[part] = integers.size();
    total += SizeOf(part);
  });
  weights_.resize(total);
}

Model Model::Untrained(const Rules& rules, const NetworkShape& shape, Random& random) {
  Model model(shape);
  Scatter(model[kInputs], 0, 0.25 / std::sqrt((rules.players - 1) * rules.marbles), random);
  Scatter(model[kInputBiases], 0.35, 0, random);
  Scatter(model[kPolicy], 0, 0.02, random);
  StartReachLayer(model, random);
  const std::span<float> own_plane = model[kInputs].first(kHoleCount * shape.width);
  for (float& weight : own_plane) weight *= std::sqrt(static_cast<float>(2 * rules.players));

  // Stragglers matter most, so one unit starts as "a marble is further than this" for each
  // distance.
  const Position start(rules);
  const Parameters parameters = ParameterSets().For(rules.players);
  for (int unit = 0; unit < shape.features(); ++unit) {
    const int distance = shape.features() - 1 - unit;
    auto output = static_cast<float>(0.2 * random.Fraction() - 0.1);
    if (distance < kRowCount - 1) {
      const int partner = unit + shape.features();
      output = -static_cast<float>(parameters.straggler_cost) / 100;
      model[kInputBiases][unit] = 0.02F;
      model[kInputBiases][partner] = 0.9F;
      for (int input = 0; input < PlaneCount(rules.players) * kHoleCount; ++input) {
        const bool lags = input < kHoleCount && start.map(0).distance[kHoles[input]] > distance;
        model[kInputs][input * shape.width + unit] = lags ? 0.9F : 0;
        model[kInputs][input * shape.width + partner] = 0;
      }
    }
    for (int wait = 0; wait < rules.players; ++wait) {
      model[kOutputs][wait * shape.features() + unit] = output;
    }
  }
  for (int wait = 0; wait < rules.players; ++wait) {
    model[kWaitCosts][wait] = static_cast<float>(wait) / static_cast<float>(rules.players);
  }

  const HoleCosts costs = ClassicalCosts(start.map(0), parameters);
  for (const Hole from : kHoles) {
    model[kHoleCosts][CellOf(from)] = static_cast<float>(costs[from]) / 100;
    for (const Hole to : kHoles) {
      model[kMoveRanks][CellOf(from) * kHoleCount + CellOf(to)] =
          static_cast<float>(costs[from] - costs[to]) / 50;
    }
  }
  return model;
}

Model Model::Classical(const Rules& rules, const NetworkShape& shape, Random& random) {
  Model model = Untrained(rules, shape, random);
  std::ranges::fill(model[kPolicy], 0.0F);
  const Parameters parameters = ParameterSets().For(rules.players);
  const int first_straggler_unit = shape.features() - (kRowCount - 1);
  for (int wait = 0; wait < rules.players; ++wait) {
    std::ranges::fill(model[kOutputs].subspan(wait * shape.features(), first_straggler_unit), 0.0F);
    model[kWaitCosts][wait] *= static_cast<float>(parameters.tempo) / 100;
  }
  // Untrained keeps these units off their limits, where they have no gradient.
  for (int unit = first_straggler_unit; unit < shape.features(); ++unit) {
    model[kInputBiases][unit] = 0;
    model[kInputBiases][unit + shape.features()] = 1;
    for (int cell = 0; cell < kHoleCount; ++cell) {
      float& weight = model[kInputs][cell * shape.width + unit];
      weight = std::ceil(weight);
    }
  }
  return model;
}

Model Model::FromNetwork(const Network& network) {
  Model model(network.shape);
  ForEachPart(network, [&](Part part, const auto& integers, int unit) {
    for (std::size_t i = 0; i < integers.size(); ++i) {
      model[part][i] = static_cast<float>(integers[i]) / unit;
    }
  });
  return model;
}

Model Model::WithReach(int reach_width, Random& random) const {
  NetworkShape shape = shape_;
  shape.reach_width = reach_width;
  Model model(shape);
  std::ranges::copy(weights_, model.weights_.begin());  // The new parts come last
  StartReachLayer(model, random);
  return model;
}

Model Model::WithRoles() const {
  NetworkShape shape = shape_;
  shape.has_roles = true;
  Model model(shape);
  // The role is the first index wherever there is one.
  for (int part = 0; part < kPartCount; ++part) {
    for (std::size_t i = 0; i < model.counts_[part]; ++i)
      model.weights_[model.starts_[part] + i] = weights_[starts_[part] + i % counts_[part]];
  }
  return model;
}

Network Model::Quantised(const Rules& rules) const {
  Network network(rules, shape_);
  ForEachPart(network, [&](Part part, auto& integers, int unit) {
    for (std::size_t i = 0; i < integers.size(); ++i) {
      const float weight = std::clamp((*this)[part][i], -Limit(part), Limit(part));
      integers[i] = static_cast<std::int16_t>(std::lround(weight * unit));
    }
  });
  return network;
}

float Model::Limit(Part part) {
  const bool small = part != kWaitCosts && part != kMoveRanks && part != kHoleCosts;
  return small ? Network::kMaxWeight : 10 * Network::kMaxWeight;
}

}  // namespace starhop
