#include "tuning/tune/loop_defaults.h"

#include <algorithm>
#include <fstream>

#include "base/text.h"
#include "tuning/tune/state_file.h"

namespace starhop {
namespace {

constexpr int kGamesPerCycle = 6000;
constexpr int kWarmUpFromNothing = 2;

absl::Status SuitTheStart(const Flags& flags, Loop& job) {
  const Network* start = job.selfplay.network.get();
  if (!flags.IsGiven("cycles"))
    job.cycles = std::clamp(job.selfplay.games / kGamesPerCycle, 1, Loop::kMostCycles);
  if (!flags.IsGiven("warm-up") && !flags.IsGiven("nodes") && start == nullptr)
    job.warm_up = kWarmUpFromNothing;
  if (!flags.IsGiven("reach-width") && start != nullptr && start->shape.reach_width > 0)
    job.training.shape.reach_width = start->shape.reach_width;
  // With more players a node is a playout, which costs far more.
  if (!flags.IsGiven("limit") && job.selfplay.rules.players > 2)
    return job.setup.SetLimit("nodes=300");
  return absl::OkStatus();
}

// A setting that the file lacks has the default of release 1.0.
absl::Status KeepSettings(const Flags& flags, const Json& settings, Loop& job) {
  const auto keep = [&](const char* name, auto& setting, auto if_lacking) {
    if (!flags.IsGiven(name)) setting = settings.value(name, if_lacking);
  };
  keep("games", job.selfplay.games, 20'000);
  keep("nodes", job.selfplay.nodes, 500);
  keep("epochs", job.training.schedule.epochs, 2);
  keep("batch", job.training.schedule.batch, 4096);
  keep("rate", job.training.schedule.rate, 0.001);
  keep("reach-width", job.training.shape.reach_width, 0);
  keep("hindsight", job.training.td_lambda, 0.8);
  keep("roles", job.training.adds_roles, false);
  keep("cycles", job.cycles, 1);
  keep("window", job.window, 4);
  keep("warm-up", job.warm_up, 0);
  if (std::min({job.selfplay.nodes, job.training.schedule.epochs, job.training.schedule.batch,
                job.cycles, job.window}) < 1) {
    return Invalid(job.StatePath(),
                   " is damaged: nodes, epochs, batch, cycles or window is below 1");
  }
  return flags.IsGiven("limit") ? absl::OkStatus()
                                : job.setup.SetLimit(settings.value("limit", "nodes=2000"));
}

}  // namespace

absl::Status SettleDefaults(const Flags& flags, Loop& job) {
  try {
    return KeepSettings(flags, Json::parse(std::ifstream(job.StatePath())).at("settings"), job);
  } catch (const Json::exception&) {
    return SuitTheStart(flags, job);  // If the file is there, loading it says what is wrong
  }
}

}  // namespace starhop
