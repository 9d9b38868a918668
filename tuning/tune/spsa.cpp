#include "tuning/tune/spsa.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "engine/random.h"
#include "platform/files.h"
#include "tuning/tune/engine_watch.h"

namespace starhop {
namespace {

struct TunedOption {
  std::string name;
  double value = 0;
  double min = 0;
  double max = 0;
};

absl::StatusOr<std::vector<TunedOption>> TunedOptionsOf(const Spsa& job,
                                                        const client::Engine& engine) {
  std::vector<TunedOption> tuned;
  for (const std::string& name : job.parameters) {
    const client::EngineOption* option =
        engine.FindOption(absl::StrCat(name, "_", job.setup.rules.players));
    if (option == nullptr) option = engine.FindOption(name);
    TunedOption& parameter = tuned.emplace_back();
    if (option == nullptr || !option->min || !option->max ||
        !absl::SimpleAtod(option->default_value, &parameter.value)) {
      return Invalid(job.setup.engine, " has no spin option ", Quoted(name),
                     "; its answer to ugi lists them");
    }
    parameter = {option->name, parameter.value, *option->min, *option->max};
  }
  return tuned;
}

// The gains shrink as Spall recommends, and are set by their values at the end.
absl::Status Iterate(const Spsa& job, std::uint64_t seed, int iteration,
                     std::vector<TunedOption>& tuned, Reporter& reporter) {
  const double total = job.iterations;
  const double widening = std::pow(total / (iteration + 1), 0.101);
  const double quickening = std::pow(1.1 * total / (0.1 * total + iteration + 1), 0.602);
  Random random(seed, iteration);
  std::vector<double> nudges;
  EngineOptions up;
  EngineOptions down;
  for (const TunedOption& parameter : tuned) {
    const double size = std::max(0.5, job.nudge * (parameter.max - parameter.min)) * widening;
    nudges.push_back(random.Below(2) == 0 ? size : -size);
    // Rounding at random keeps the mean of a small integer's settings where it should be.
    const double dither = random.Fraction();
    const auto setting = [&](double value) {
      return absl::StrCat(
          std::lround(std::clamp(std::floor(value + dither), parameter.min, parameter.max)));
    };
    up.emplace_back(parameter.name, setting(parameter.value + nudges.back()));
    down.emplace_back(parameter.name, setting(parameter.value - nudges.back()));
  }

  const DuelSetup& setup = job.setup;
  const absl::StatusOr<match::MatchState> state = match::RunMatch(
      setup.Duel(setup.Entrant("up", up), setup.Entrant("down", down), job.rounds, random.Next()),
      nullptr, reporter.stop_token());
  if (!state.ok()) return state.status();
  if (!state->is_complete()) return absl::CancelledError();
  const match::Tally& tally = state->standings.pairings()[0].total;
  const double surplus =
      2 * (tally.points() - static_cast<double>(tally.games()) / state->standings.contenders());
  for (std::size_t i = 0; i < tuned.size(); ++i) {
    const double step = job.rate * quickening / (widening * widening) * nudges[i] * surplus;
    tuned[i].value = std::clamp(tuned[i].value + step, tuned[i].min, tuned[i].max);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status Run(const Spsa& job, Reporter& reporter) {
  STARHOP_RETURN_IF_ERROR(CheckWritable(job.state_path));
  const absl::StatusOr<EngineWatch> watch = EngineWatch::Start(job.setup);
  if (!watch.ok()) return watch.status();
  absl::StatusOr<std::vector<TunedOption>> tuned = TunedOptionsOf(job, watch->engine());
  if (!tuned.ok()) return tuned.status();
  Json settings = watch->settings();
  settings.update({{"parameters", job.parameters},
                   {"seed", SeedSetting(job.seed)},
                   {"rounds", job.rounds},
                   {"nudge", job.nudge},
                   {"rate", job.rate}});
  absl::StatusOr<Json> state = LoadState(job.state_path, {{"format", "starhop-spsa"},
                                                          {"version", 2},
                                                          {"settings", settings},
                                                          {"iterations", 0},
                                                          {"values", Json::object()}});
  if (!state.ok()) return state.status();
  for (TunedOption& parameter : *tuned)
    parameter.value = state->at("values").value(parameter.name, parameter.value);

  const std::uint64_t seed = SettleSeed(*state, reporter);
  int done = state->at("iterations");
  reporter.Begin(done);
  while (done < job.iterations) {
    STARHOP_RETURN_IF_ERROR(Iterate(job, seed, done, *tuned, reporter));
    STARHOP_RETURN_IF_ERROR(watch->CheckUnchanged());
    (*state)["iterations"] = ++done;
    for (const TunedOption& parameter : *tuned)
      (*state)["values"][parameter.name] = parameter.value;
    STARHOP_RETURN_IF_ERROR(SaveState(job.state_path, *state));
    reporter.Show(done, job.iterations, "iterations");
  }
  for (const TunedOption& parameter : *tuned)
    reporter.Say(absl::StrCat("option.", parameter.name, "=", std::lround(parameter.value)));
  return absl::OkStatus();
}

}  // namespace starhop
