#include "tuning/stats/ratings.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include <Eigen/Cholesky>

#include "tuning/stats/likelihood.h"

namespace starhop {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kEloPerUnit = 400 / std::numbers::ln10;

// A prior too faint to move any rating that the games pin down. It keeps an unbeaten engine's
// finite, and centres them all on zero.
constexpr double kPrior = 0.01;

struct Expectation {
  VectorXd points;
  MatrixXd information;
};

Expectation Expect(const std::map<std::vector<int>, std::int64_t>& lineups, const VectorXd& logs) {
  Expectation expected{VectorXd::Zero(logs.size()), MatrixXd::Zero(logs.size(), logs.size())};
  for (const auto& [seats, games] : lineups) {
    double total = 0;
    for (const int engine : seats) total += std::exp(logs[engine]);
    for (const int engine : seats) {
      const double points = games * std::exp(logs[engine]) / total;
      expected.points[engine] += points;
      expected.information(engine, engine) += points;
      for (const int other : seats) {
        expected.information(engine, other) -= points * std::exp(logs[other]) / total;
      }
    }
  }
  expected.information.diagonal().array() += kPrior;
  return expected;
}

}  // namespace

RatingFit::RatingFit(int engines)
    : round_points_(engines), points_(engines), products_(engines * engines) {}

void RatingFit::AddGame(std::span<const int> seats, std::span<const double> points) {
  std::vector<int> lineup(seats.begin(), seats.end());
  std::ranges::sort(lineup);
  ++lineups_[lineup];
  for (std::size_t seat = 0; seat < seats.size(); ++seat)
    round_points_[seats[seat]] += points[seat];
}

void RatingFit::EndRound() {
  const std::size_t engines = points_.size();
  for (std::size_t one = 0; one < engines; ++one) {
    points_[one] += round_points_[one];
    for (std::size_t other = 0; other < engines; ++other) {
      products_[one * engines + other] += round_points_[one] * round_points_[other];
    }
  }
  std::ranges::fill(round_points_, 0);
  ++rounds_;
}

std::vector<Rating> RatingFit::Ratings() const {
  const int engines = static_cast<int>(points_.size());
  const VectorXd points = VectorXd::Map(points_.data(), engines);
  VectorXd logs = VectorXd::Zero(engines);
  Eigen::LLT<MatrixXd> information;
  for (int pass = 0; pass < 200; ++pass) {
    const Expectation expected = Expect(lineups_, logs);
    information.compute(expected.information);
    const MatrixXd step = information.solve(MatrixXd(points - expected.points - kPrior * logs));
    const double size = step.cwiseAbs().maxCoeff();
    logs += step.col(0) / std::max(size, 1.0);  // Newton's long steps overshoot
    if (size < 1e-7) break;
  }

  // The sandwich estimate: how the points of a round really vary, carried through the fit.
  const MatrixXd inverse = information.solve(MatrixXd(MatrixXd::Identity(engines, engines)));
  std::vector<double> games(engines);
  for (const auto& [seats, count] : lineups_) {
    for (int engine = 0; engine < engines; ++engine) {
      if (std::ranges::binary_search(seats, engine)) games[engine] += count;
    }
  }
  std::vector<Rating> ratings(engines, {.error = std::numeric_limits<double>::infinity()});
  for (int engine = 0; engine < engines; ++engine) {
    ratings[engine].elo = kEloPerUnit * logs[engine];
    if (rounds_ < 2 || points[engine] == 0 || points[engine] > games[engine] - 1e-6) continue;
    const VectorXd weights = inverse.col(engine).array() - inverse.col(engine).mean();
    double variance = -std::pow(weights.dot(points), 2) / rounds_;
    for (int one = 0; one < engines; ++one) {
      variance += weights[one] * weights.dot(VectorXd::Map(&products_[one * engines], engines));
    }
    variance = std::max(variance, 0.0) * rounds_ / (rounds_ - 1);
    ratings[engine].error = kEloPerUnit * StudentFactor(rounds_) * std::sqrt(variance);
  }
  return ratings;
}

}  // namespace starhop
