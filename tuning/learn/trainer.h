// Fits a Model to a DataSet, an epoch at a time.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include <absl/status/status.h>

#include "search/thread_pool.h"
#include "tuning/learn/changed_settings.h"
#include "tuning/learn/data_set.h"
#include "tuning/learn/model.h"

namespace starhop {

struct Schedule {
  int epochs = 8;
  int batch = 4096;
  double rate = 0.003;  // Falls to nothing over the epochs
  double weight_decay = 0.02;
  double policy_weight = 0.1;
  std::uint64_t seed = 1;
};

struct EpochLosses {
  float training_value = 0;
  float held_out_value = 0;
  float held_out_policy = 0;
  float held_out_first_choice = 0;  // How often the policy's first move is the search's
};

class Trainer {
 public:
  // `origin` names the network that `start` came from, if any.
  Trainer(const DataSet& data, const Schedule& schedule, const Model& start, ThreadPool& threads,
          const std::string& origin = "");

  bool is_done() const { return std::ssize(history_) >= schedule_.epochs; }

  // `on_progress` gets the share of the whole schedule that is done, and says whether to go on.
  absl::Status RunEpoch(const std::function<bool(double)>& on_progress);

  const Model& model() const { return model_; }
  const std::vector<EpochLosses>& history() const { return history_; }

  // All that is needed to go on after the last epoch. Restore refuses another run's, and says
  // which setting differs.
  std::string Checkpoint() const;
  absl::Status Restore(absl::string_view checkpoint);

 private:
  double TrainBatch(std::span<const Segment> batch, std::uint64_t seed, double progress);
  EpochLosses MeasureHeldOut() const;

  const DataSet& data_;
  Schedule schedule_;
  ThreadPool& threads_;
  Model model_;
  Model mean_;
  Model variance_;
  std::vector<Model> gradients_;  // One a thread
  std::vector<EpochLosses> history_;
  NamedSettings settings_;
};

}  // namespace starhop
