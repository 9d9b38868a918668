#include "tuning/learn/model.h"

#include <cmath>

#include "search/eval/classical.h"

namespace starhop {
namespace {

// Calls `visit(part, integers, unit)` for each of a network's arrays.
template <class MaybeConstNetwork, class Visit>
void ForEachPart(MaybeConstNetwork& network, Visit visit) {
  visit(Model::kInputs, network.inputs, 1 << Network::kActivationBits);
  visit(Model::kInputBiases, network.input_biases, 1 << Network::kActivationBits);
  visit(Model::kHidden, network.hidden, 1 << Network::kWeightBits);
  visit(Model::kHiddenBiases, network.hidden_biases,
        1 << (Network::kActivationBits + Network::kWeightBits));
  visit(Model::kOutputs, network.outputs, 1 << Network::kOutputBits);
  visit(Model::kPolicy, network.policy, 1 << Network::kWeightBits);
  visit(Model::kMoveRanks, network.move_ranks, Network::kRankPerLogit);
  visit(Model::kHoleCosts, network.hole_costs, 100);
  visit(Model::kArmyInputs, network.army_inputs, 1 << Network::kActivationBits);
  visit(Model::kArmyBiases, network.army_biases, 1 << Network::kActivationBits);
  visit(Model::kArmyOutputs, network.army_outputs, 1 << Network::kWeightBits);
}

// Where a network keeps a model's weight: only the second layer is laid out differently.
std::size_t NetworkIndex(const NetworkShape& shape, Model::Part part, std::size_t index) {
  if (part != Model::kHidden) return index;
  const std::size_t per_plane = shape.features() * shape.rows;
  const std::size_t feature = index % shape.features();
  const std::size_t row = index % per_plane / shape.features();
  return index / per_plane * per_plane + (feature / 2 * shape.rows + row) * 2 + feature % 2;
}

}  // namespace

Model::Model(const NetworkShape& shape) : shape_(shape) {
  std::size_t total = 0;
  const Network sized({}, shape);
  ForEachPart(sized, [&](Part part, const auto& integers, int /*unit*/) {
    starts_[part] = total;
    sizes_[part] = (integers.size() + 15) / 16 * 16;
    total += sizes_[part];
  });
  weights_.resize(total);
}

Model Model::Untrained(const Rules& rules, const NetworkShape& shape, Random& random) {
  Model model(shape);
  const auto scatter = [&](Part part, double mean, double spread) {
    for (float& weight : model[part])
      weight = static_cast<float>(mean + spread * (2 * random.Fraction() - 1));
  };
  scatter(kInputs, 0, 0.5 / std::sqrt(rules.players * rules.marbles));
  scatter(kInputBiases, 0.35, 0);
  scatter(kHidden, 0, 1.5 / std::sqrt(shape.features()));
  scatter(kHiddenBiases, 0.2, 0);
  scatter(kOutputs, 0, 1 / std::sqrt(shape.rows));
  scatter(kPolicy, 0, 0.02);
  scatter(kArmyInputs, 0, 0.2);
  scatter(kArmyBiases, 0.35, 0);
  scatter(kArmyOutputs, 0, 0.05);

  // Stragglers matter most, so one army unit starts as "a marble is further than this" for each
  // distance.
  const Position start(rules);
  for (int unit = 0; unit < kRowCount - 1; ++unit) {
    const int partner = unit + NetworkShape::kArmyWidth / 2;
    model[kArmyBiases][unit] = 0.02F;
    model[kArmyBiases][partner] = 0.9F;
    model[kArmyOutputs][unit] =
        -static_cast<float>(ParameterSets().For(rules.players).straggler_cost) / 100;
    for (const Hole hole : kHoles) {
      const std::span<float> row =
          model[kArmyInputs].subspan(CellOf(hole) * NetworkShape::kArmyWidth);
      row[unit] = start.map(0).distance[hole] > unit ? 0.9F : 0;
      row[partner] = 0;
    }
  }

  const HoleCosts costs = ClassicalCosts(start.map(0), ParameterSets().For(rules.players));
  for (const Hole from : kHoles) {
    model[kHoleCosts][CellOf(from)] = static_cast<float>(costs[from]) / 100;
    for (const Hole to : kHoles) {
      model[kMoveRanks][CellOf(from) * kHoleCount + CellOf(to)] =
          static_cast<float>(costs[from] - costs[to]) / 50;
    }
  }
  return model;
}

Model Model::FromNetwork(const Network& network) {
  Model model(network.shape);
  ForEachPart(network, [&](Part part, const auto& integers, int unit) {
    for (std::size_t i = 0; i < integers.size(); ++i) {
      model[part][i] = static_cast<float>(integers[NetworkIndex(network.shape, part, i)]) / unit;
    }
  });
  return model;
}

Network Model::Quantised(const Rules& rules) const {
  Network network(rules, shape_);
  ForEachPart(network, [&]<class T>(Part part, LineVector<T>& integers, int unit) {
    for (std::size_t i = 0; i < integers.size(); ++i) {
      const float weight = std::clamp((*this)[part][i], -Limit(part), Limit(part));
      integers[NetworkIndex(shape_, part, i)] = static_cast<T>(std::lround(weight * unit));
    }
  });
  return network;
}

float Model::Limit(Part part) {
  const bool small = part != kHiddenBiases && part != kMoveRanks && part != kHoleCosts;
  return small ? Network::kMaxWeight : 10 * Network::kMaxWeight;
}

}  // namespace starhop
