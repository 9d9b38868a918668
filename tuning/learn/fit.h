// Fits the classical evaluation's weights to self-play positions.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "search/parameters.h"
#include "tuning/learn/data_set.h"
#include "tuning/learn/reporter.h"

namespace starhop {

// Least squares on each seat's standing against the mean of all seats, within the parameters'
// ranges. Parameters outside the evaluation keep their defaults.
absl::StatusOr<Parameters> FitClassical(const DataSet& data, Reporter& reporter);

// The root mean square of that error over the held-out positions, in centimoves.
double ClassicalError(const DataSet& data, const Parameters& parameters);

struct Fitting {
  std::vector<std::filesystem::path> shards;
  double td_lambda = kUsualTdLambda;
};

// Prints the weights as options of the tuning build.
absl::Status Run(const Fitting& job, Reporter& reporter);

}  // namespace starhop
