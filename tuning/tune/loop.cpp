#include "tuning/tune/loop.h"

#include <filesystem>
#include <fstream>

#include "base/text.h"
#include "platform/files.h"
#include "search/bytes.h"
#include "tuning/match/reports/summary.h"
#include "tuning/tune/engine_watch.h"

namespace starhop {
namespace {

std::string StatePath(const std::string& folder) { return folder + "/loop.json"; }

// The file of the first champion. Empty for the classical evaluation.
absl::StatusOr<std::string> FirstChampion(const Loop& job) {
  if (!job.selfplay.network) return "";
  const absl::StatusOr<Network> first = ForRules(*job.selfplay.network, job.setup.rules);
  if (!first.ok()) return first.status();
  return NetworkBytes(*first);
}

NetworkShape NewShape(const Loop& job) {
  NetworkShape shape = job.training.shape;
  shape.players = job.setup.rules.players;
  return shape;
}

// Every flag but those that say when to stop, and --threads.
Json SettingsOf(const Loop& job, const EngineWatch& watch, const std::string& first_champion) {
  const Schedule& schedule = job.training.schedule;
  Json settings = watch.settings();
  settings.update({{"seed", SeedSetting(job.selfplay.seed)},
                   {"network", NetworkText(first_champion.empty() ? 0 : SealOf(first_champion))},
                   {"games", job.selfplay.games},
                   {"nodes", job.selfplay.nodes},
                   {"search", SearchText(job.selfplay.search)},
                   {"width", job.training.shape.width},
                   {"policy-width", job.training.shape.policy_width},
                   {"epochs", schedule.epochs},
                   {"batch", schedule.batch},
                   {"rate", schedule.rate},
                   {"weight-decay", schedule.weight_decay},
                   {"policy-weight", schedule.policy_weight},
                   {"hindsight", job.training.td_lambda},
                   {"window", job.window},
                   {"gain", job.gain},
                   {"test-rounds", job.most_rounds}});
  if (job.training.shape.reach_width > 0) settings["reach-width"] = job.training.shape.reach_width;
  if (job.training.adds_roles) settings["roles"] = true;
  return settings;
}

// Every step leaves a file, and is skipped or resumed when that file is there.
class Generations {
 public:
  Generations(const Loop& job, const EngineWatch& watch, Json state, Reporter& reporter)
      : job_(job),
        watch_(watch),
        state_(std::move(state)),
        seed_(SettleSeed(state_, reporter)),
        reporter_(reporter) {}

  absl::Status RunAll() {
    if (!std::filesystem::exists(StatePath(job_.folder))) STARHOP_RETURN_IF_ERROR(Begin());
    if (!std::filesystem::exists(BestPath()) &&
        (!HasNetwork(champion()) || std::filesystem::exists(Path(champion(), ".net")))) {
      STARHOP_RETURN_IF_ERROR(WriteBest());
    }
    while (finished() < job_.generations && finished() - champion() < job_.patience) {
      const int generation = finished() + 1;
      reporter_.Say(absl::StrCat("Generation ", generation));
      STARHOP_RETURN_IF_ERROR(Play(generation));
      STARHOP_RETURN_IF_ERROR(Train(generation));
      STARHOP_RETURN_IF_ERROR(Test(generation));
    }
    reporter_.Say(
        champion() == 0
            ? absl::StrCat("No network has been promoted; ", BestPath(), " is the first champion")
            : absl::StrCat("The best is generation ", champion(), ": ", BestPath()));
    return absl::OkStatus();
  }

 private:
  int finished() const { return static_cast<int>(state_.at("generations").size()); }
  int champion() const { return state_.at("champion"); }

  std::string Path(int generation, absl::string_view ending) const {
    return absl::StrCat(job_.folder, "/", generation, ending);
  }

  std::string BestPath() const { return job_.folder + "/best.net"; }

  // Only generation 0 can lack a network, which stands for the classical evaluation.
  bool HasNetwork(int generation) const { return generation > 0 || state_.at("from_network"); }

  absl::Status Load(int generation, std::shared_ptr<const Network>& network) const {
    network = nullptr;
    return HasNetwork(generation) ? ReadNetworkFile(Path(generation, ".net"), network)
                                  : absl::OkStatus();
  }

  absl::Status Begin() {
    const absl::StatusOr<std::string> first = FirstChampion(job_);
    if (!first.ok()) return first.status();
    // These would be taken for this run's own, or replaced.
    for (const std::string& path : {Path(0, ".net"), Path(1, ".net"), BestPath()}) {
      if (!std::filesystem::exists(path)) continue;
      std::shared_ptr<const Network> old;
      if (path == Path(1, ".net") || !ReadNetworkFile(path, old).ok() ||
          NetworkBytes(*old) != *first) {
        return Invalid(path, " is there already, with no loop.json; give a new --dir");
      }
    }
    if (!first->empty()) STARHOP_RETURN_IF_ERROR(ReplaceFile(Path(0, ".net"), *first));
    return SaveState(StatePath(job_.folder), state_);
  }

  absl::Status WriteBest() const {
    std::shared_ptr<const Network> best;
    STARHOP_RETURN_IF_ERROR(Load(champion(), best));
    const Rules& rules = job_.setup.rules;
    Random random(seed_);
    return ReplaceFile(
        BestPath(),
        NetworkBytes(best ? *best
                          : Model::Classical(rules, NewShape(job_), random).Quantised(rules)));
  }

  absl::Status Play(int generation) {
    SelfPlay selfplay = job_.selfplay;
    selfplay.out = Path(generation, ".games");
    selfplay.seed = Random(seed_, generation).Next();
    STARHOP_RETURN_IF_ERROR(Load(champion(), selfplay.network));
    return Run(selfplay, reporter_);
  }

  // A candidate that failed still holds all that was learned, so training goes on from it.
  absl::Status Train(int generation) {
    Training training = job_.training;
    training.out = Path(generation, ".net");
    if (std::filesystem::exists(training.out)) return absl::OkStatus();
    training.schedule.seed = Random(seed_, generation).Next();
    for (int old = std::max(1, generation - job_.window + 1); old <= generation; ++old) {
      if (std::filesystem::exists(Path(old, ".games")))
        training.shards.emplace_back(Path(old, ".games"));
    }
    STARHOP_RETURN_IF_ERROR(Load(generation - 1, training.start));
    return Run(training, reporter_);
  }

  match::Entrant EntrantFor(int generation) const {
    if (!HasNetwork(generation)) return job_.setup.Entrant("classical", {{"Eval", "classical"}});
    return job_.setup.Entrant(absl::StrCat("generation-", generation),
                              {{"EvalFile", Path(generation, ".net")}});
  }

  absl::Status Test(int generation) {
    STARHOP_RETURN_IF_ERROR(watch_.CheckUnchanged());
    match::MatchSettings settings =
        job_.setup.Duel(EntrantFor(generation), EntrantFor(champion()), job_.most_rounds,
                        Random(seed_ + 1, generation).Next());
    settings.sprt = Sprt{.elo0 = 0, .elo1 = job_.gain};
    const absl::StatusOr<match::MatchState> match =
        PlayToTheEnd(settings, Path(generation, ".pgn"), reporter_);
    if (!match.ok()) return match.status();

    const match::Standings& standings = match->standings;
    const bool promoted = standings.sprt()->verdict == Sprt::Verdict::kH1;
    const std::string score = match::ScoreLine(standings, standings.pairings()[0]);
    reporter_.Say(absl::StrCat(score, promoted ? ": promoted" : ": not promoted"));
    reporter_.Say(match::EloLine(standings));
    state_["generations"].push_back(
        {{"promoted", promoted}, {"score", score}, {"elo", match::EloLine(standings)}});
    if (promoted) {
      state_["champion"] = generation;
      STARHOP_RETURN_IF_ERROR(WriteBest());
    }
    return SaveState(StatePath(job_.folder), state_);
  }

  const Loop& job_;
  const EngineWatch& watch_;
  Json state_;
  std::uint64_t seed_;
  Reporter& reporter_;
};

}  // namespace

std::optional<TrainingDefaults> DefaultsOfRun(const std::string& folder) {
  try {
    const Json settings = Json::parse(std::ifstream(StatePath(folder))).at("settings");
    // Version 1 does not hold these, and stands for its release's defaults.
    return TrainingDefaults{settings.value("games", 20'000),  settings.value("nodes", 500),
                            settings.value("epochs", 2),      settings.value("reach-width", 0),
                            settings.value("hindsight", 0.8), settings.value("roles", false)};
  } catch (const Json::exception&) {
    return std::nullopt;  // If the file is there, loading the state says what is wrong with it
  }
}

absl::Status Run(const Loop& job, Reporter& reporter) {
  // The first step fixes the flags for good, so those that cannot work are found before it.
  const absl::StatusOr<EngineWatch> watch = EngineWatch::Start(job.setup);
  if (!watch.ok()) return watch.status();
  STARHOP_RETURN_IF_ERROR(NewShape(job).Check());
  if (job.selfplay.games <= DataSet::kGamesPerBlock) {
    return Invalid("--games cannot be ", job.selfplay.games, "; training needs more than ",
                   DataSet::kGamesPerBlock);
  }
  const absl::StatusOr<std::string> first = FirstChampion(job);
  if (!first.ok()) return first.status();
  absl::StatusOr<Json> state =
      LoadState(StatePath(job.folder), {{"format", "starhop-loop"},
                                        {"version", 2},
                                        {"settings", SettingsOf(job, *watch, *first)},
                                        {"from_network", job.selfplay.network != nullptr},
                                        {"champion", 0},
                                        {"generations", Json::array()}});
  if (!state.ok()) return state.status();
  return Generations(job, *watch, *std::move(state), reporter).RunAll();
}

}  // namespace starhop
