#include "tuning/tune/duel_setup.h"

#include <filesystem>

#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>

#include "base/text.h"

namespace starhop {
namespace {

class MatchProgress final : public match::MatchObserver {
 public:
  explicit MatchProgress(Reporter& reporter) : reporter_(reporter) {}

  void OnStart(const match::MatchState& state) override {
    reporter_.Begin(state.standings.games());
  }
  void OnTick(const match::MatchState& state) override {
    reporter_.Show(state.standings.games(), state.planned_games, "games at most");
  }

 private:
  Reporter& reporter_;
};

}  // namespace

absl::Status DuelSetup::SetLimit(const std::string& text) {
  absl::string_view value = text;
  if (absl::ConsumePrefix(&value, "tc=")) {
    const absl::StatusOr<match::TimeControl> clock = match::ParseTimeControl(value);
    if (clock.ok()) allowance = {.clock = *clock};
    return clock.status();
  }
  if (int nodes = 0;
      absl::ConsumePrefix(&value, "nodes=") && absl::SimpleAtoi(value, &nodes) && nodes > 0) {
    allowance = {.nodes = nodes};
    return absl::OkStatus();
  }
  return Invalid("--limit cannot be ", Quoted(text), "; expected nodes=N or tc=SECONDS+INCREMENT");
}

match::Entrant DuelSetup::Entrant(const std::string& name, const EngineOptions& own) const {
  match::Entrant entrant{.name = name, .allowance = allowance};
  entrant.setup.command.program = engine;
  entrant.setup.options = options;
  entrant.setup.options.insert(entrant.setup.options.end(), own.begin(), own.end());
  return entrant;
}

match::MatchSettings DuelSetup::Duel(match::Entrant first, match::Entrant second, int rounds,
                                     std::uint64_t seed) const {
  return {.engines = {std::move(first), std::move(second)},
          .rules = rules,
          .rounds = rounds,
          .seed = seed,
          .concurrency = concurrency,
          .overload = match::Overload::kPlayFewerGames};
}

absl::StatusOr<std::unique_ptr<client::Engine>> DuelSetup::StartEngine() const {
  auto started = std::make_unique<client::Engine>(Entrant("", {}).setup);
  const absl::Status status = started->Start(rules);
  if (!status.ok()) return Invalid(engine, " ", status.message());
  return started;
}

absl::StatusOr<match::MatchState> PlayToTheEnd(match::MatchSettings settings,
                                               const std::string& path, Reporter& reporter) {
  settings.record = {.path = path, .resume = std::filesystem::exists(path)};
  MatchProgress progress(reporter);
  absl::StatusOr<match::MatchState> match =
      match::RunMatch(settings, &progress, reporter.stop_token());
  if (match.ok() && !match->is_complete()) return absl::CancelledError();
  return match;
}

}  // namespace starhop
