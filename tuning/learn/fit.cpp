#include "tuning/learn/fit.h"

#include <algorithm>
#include <cmath>

#include <Eigen/Core>
#include <absl/strings/str_format.h>

#include "base/text.h"
#include "search/eval/classical.h"

namespace starhop {
namespace {

constexpr int kHoleTerms = std::tuple_size_v<decltype(HoleTerms({}, kNoHole))>;
constexpr int kTerms = kHoleTerms + 2;
using Terms = Eigen::Matrix<double, kTerms, 1>;

// What each term is a multiple of, and how much of each a seat is charged.
class CostTerms {
 public:
  explicit CostTerms(const Rules& rules) : board_(rules) {
    for (const Hole hole : kHoles) {
      const auto terms = HoleTerms(board_.map(0), hole);
      by_cell_[CellOf(hole)].setZero();
      for (int i = 0; i < kHoleTerms; ++i) {
        fields_[i] = terms[i].cost;
        by_cell_[CellOf(hole)][i] = terms[i].sixteenths / 16.0;
      }
    }
    fields_[kHoleTerms] = &Parameters::straggler_cost;
    fields_[kHoleTerms + 1] = &Parameters::tempo;
  }

  const ParameterInfo& info(int term) const { return InfoOf(fields_[term]); }

  Terms WeightsIn(const Parameters& parameters) const {
    Terms weights;
    for (int term = 0; term < kTerms; ++term) weights[term] = parameters.*fields_[term];
    return weights;
  }

  // Calls `visit(terms, standing)` for each seat, both measured from the mean of all seats.
  template <class Visit>
  void ForEachSeat(const Sample& sample, Visit visit) {
    sample.SetUp(board_);
    const int players = board_.players();
    BySeat<Terms> terms;
    Terms mean_terms = Terms::Zero();
    double mean_standing = 0;
    for (Seat seat = 0; seat < players; ++seat) {
      terms[seat] = -Of(seat);
      mean_terms += terms[seat] / players;
      mean_standing += static_cast<double>(sample.standings[seat]) / players;
    }
    for (Seat seat = 0; seat < players; ++seat) {
      visit(Terms(terms[seat] - mean_terms), sample.standings[seat] - mean_standing);
    }
  }

 private:
  Terms Of(Seat seat) const {
    const SeatMap& map = board_.map(seat);
    Terms terms = Terms::Zero();
    int rearmost = 0;
    for (const Hole hole : board_.marbles(seat)) {
      terms += by_cell_[map.seen_cell[hole]];
      rearmost = std::max<int>(rearmost, map.distance[hole]);
    }
    const int wait = (seat - board_.turn() + board_.players()) % board_.players();
    terms[kHoleTerms] = rearmost;
    terms[kHoleTerms + 1] = static_cast<double>(wait) / board_.players();
    return terms;
  }

  Position board_;
  std::array<int Parameters::*, kTerms> fields_{};
  std::array<Terms, kHoleCount> by_cell_;
};

}  // namespace

absl::StatusOr<Parameters> FitClassical(const DataSet& data, Reporter& reporter) {
  CostTerms costs(data.rules());
  Eigen::Matrix<double, kTerms, kTerms> products =
      Eigen::Matrix<double, kTerms, kTerms>::Identity();
  Terms targets = Terms::Zero();
  std::int64_t seen = 0;
  Random random(0);
  reporter.Begin(0);
  STARHOP_RETURN_IF_ERROR(data.Stream(random, [&](std::span<const Segment> chunk) {
    for (const Segment segment : chunk) {
      seen += std::ssize(segment);
      for (const Sample& sample : segment) {
        costs.ForEachSeat(sample, [&](const Terms& terms, double standing) {
          products.noalias() += terms * terms.transpose();
          targets += terms * standing;
        });
      }
    }
    reporter.Show(seen, data.training_turns(), "positions");
    return reporter.should_stop() ? absl::CancelledError() : absl::OkStatus();
  }));

  // Coordinate descent, since a direct solution would not respect the ranges. The terms are much
  // alike, so each is rounded in turn and the rest make up for it.
  Parameters parameters = ParameterSets().For(data.rules().players);
  Terms weights = costs.WeightsIn(parameters);
  for (int settled = 0; settled < kTerms; ++settled) {
    for (int sweep = 0; sweep < 20'000; ++sweep) {
      for (int term = settled; term < kTerms; ++term) {
        const double best = weights[term] + (targets[term] - products.row(term).dot(weights)) /
                                                products(term, term);
        weights[term] = std::clamp<double>(best, costs.info(term).min, costs.info(term).max);
      }
    }
    weights[settled] = std::round(weights[settled]);
    parameters.*costs.info(settled).field = static_cast<int>(weights[settled]);
  }
  return parameters;
}

double ClassicalError(const DataSet& data, const Parameters& parameters) {
  CostTerms costs(data.rules());
  const Terms weights = costs.WeightsIn(parameters);
  double squares = 0;
  for (const Sample& sample : data.held_out()) {
    costs.ForEachSeat(sample, [&](const Terms& terms, double standing) {
      squares += std::pow(terms.dot(weights) - standing, 2);
    });
  }
  return std::sqrt(squares / static_cast<double>(data.held_out().size()) / data.rules().players);
}

absl::Status Run(const Fitting& job, Reporter& reporter) {
  const absl::StatusOr<DataSet> data = DataSet::Open(job.shards, job.td_lambda);
  if (!data.ok()) return data.status();
  for (const std::string& warning : data->warnings()) reporter.Say(warning);
  const absl::StatusOr<Parameters> fitted = FitClassical(*data, reporter);
  if (!fitted.ok()) return fitted.status();
  const int players = data->rules().players;
  reporter.Say(absl::StrFormat(
      "Held-out error: %.1f centimoves with these weights, %.1f with the defaults",
      ClassicalError(*data, *fitted), ClassicalError(*data, ParameterSets().For(players))));
  const CostTerms costs(data->rules());
  for (int term = 0; term < kTerms; ++term) {
    const ParameterInfo& info = costs.info(term);
    reporter.Say(absl::StrCat("option.", info.OptionName(players), "=", (*fitted).*info.field));
  }
  return absl::OkStatus();
}

}  // namespace starhop
