#include "tuning/tune/spsa.h"

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "engine/random.h"
#include "platform/files.h"
#include "tuning/tune/engine_watch.h"

namespace starhop {
namespace {

struct Knob {
  std::string name;
  double value = 0;
  double min = 0;
  double max = 0;
};

absl::StatusOr<std::vector<Knob>> KnobsOf(const Spsa& job, const client::Engine& engine) {
  std::vector<Knob> knobs;
  for (const std::string& name : job.parameters) {
    const client::EngineOption* option =
        engine.FindOption(absl::StrCat(name, "_", job.arena.rules.players));
    if (option == nullptr) option = engine.FindOption(name);
    Knob& knob = knobs.emplace_back();
    if (option == nullptr || !option->min || !option->max ||
        !absl::SimpleAtod(option->default_value, &knob.value)) {
      return Invalid(job.arena.engine, " has no spin option ", Quoted(name),
                     "; its answer to ugi lists them");
    }
    knob = {option->name, knob.value, *option->min, *option->max};
  }
  return knobs;
}

// The gains shrink as Spall recommends, and are set by their values at the end.
absl::Status Iterate(const Spsa& job, std::uint64_t seed, int iteration, std::vector<Knob>& knobs,
                     Reporter& reporter) {
  const double total = job.iterations;
  const double widening = std::pow(total / (iteration + 1), 0.101);
  const double quickening = std::pow(1.1 * total / (0.1 * total + iteration + 1), 0.602);
  Random random(seed, iteration);
  std::vector<double> nudges;
  EngineOptions up;
  EngineOptions down;
  for (const Knob& knob : knobs) {
    const double size = std::max(0.5, job.nudge * (knob.max - knob.min)) * widening;
    nudges.push_back(random.Below(2) == 0 ? size : -size);
    // Rounding at random keeps the mean of a small integer's settings where it should be.
    const double dither = random.Fraction();
    const auto setting = [&](double value) {
      return absl::StrCat(std::lround(std::clamp(std::floor(value + dither), knob.min, knob.max)));
    };
    up.emplace_back(knob.name, setting(knob.value + nudges.back()));
    down.emplace_back(knob.name, setting(knob.value - nudges.back()));
  }

  const Arena& arena = job.arena;
  const absl::StatusOr<match::MatchState> state = match::RunMatch(
      arena.Duel(arena.Entrant("up", up), arena.Entrant("down", down), job.rounds, random.Next()),
      nullptr, reporter.stop_token());
  if (!state.ok()) return state.status();
  if (!state->is_complete()) return absl::CancelledError();
  const match::Tally& tally = state->standings.pairings()[0].total;
  const double surplus =
      2 * (tally.points() - static_cast<double>(tally.games()) / arena.rules.players);
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    const double step = job.rate * quickening / (widening * widening) * nudges[i] * surplus;
    knobs[i].value = std::clamp(knobs[i].value + step, knobs[i].min, knobs[i].max);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status Run(const Spsa& job, Reporter& reporter) {
  STARHOP_RETURN_IF_ERROR(CheckWritable(job.state_path));
  const absl::StatusOr<EngineWatch> watch = EngineWatch::Start(job.arena);
  if (!watch.ok()) return watch.status();
  absl::StatusOr<std::vector<Knob>> knobs = KnobsOf(job, watch->engine());
  if (!knobs.ok()) return knobs.status();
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
  for (Knob& knob : *knobs) knob.value = state->at("values").value(knob.name, knob.value);

  const std::uint64_t seed = SettleSeed(*state, reporter);
  int done = state->at("iterations");
  reporter.Begin(done);
  while (done < job.iterations) {
    STARHOP_RETURN_IF_ERROR(Iterate(job, seed, done, *knobs, reporter));
    STARHOP_RETURN_IF_ERROR(watch->CheckUnchanged());
    (*state)["iterations"] = ++done;
    for (const Knob& knob : *knobs) (*state)["values"][knob.name] = knob.value;
    STARHOP_RETURN_IF_ERROR(SaveState(job.state_path, *state));
    reporter.Show(done, job.iterations, "iterations");
  }
  for (const Knob& knob : *knobs)
    reporter.Say(absl::StrCat("option.", knob.name, "=", std::lround(knob.value)));
  return absl::OkStatus();
}

}  // namespace starhop
