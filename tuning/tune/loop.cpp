#include "tuning/tune/loop.h"

#include <filesystem>

#include "base/text.h"
#include "platform/files.h"
#include "search/bytes.h"
#include "tuning/tune/engine_watch.h"
#include "tuning/tune/promotion.h"

namespace starhop {
namespace {

// At first, many cheap games teach more than fewer good ones.
constexpr int kWarmUpNodes = 8;
constexpr int kWarmUpRateFactor = 4;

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
  if (job.cycles > 1) settings["cycles"] = job.cycles;
  if (job.warm_up > 0) settings["warm-up"] = job.warm_up;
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
    if (!std::filesystem::exists(job_.StatePath())) STARHOP_RETURN_IF_ERROR(Begin());
    if (!std::filesystem::exists(BestPath()) &&
        (!HasNetwork(champion()) || std::filesystem::exists(Path(champion(), ".net")))) {
      STARHOP_RETURN_IF_ERROR(WriteBest());
    }
    while (finished() < job_.generations && finished() - champion() < job_.patience) {
      const int generation = finished() + 1;
      STARHOP_RETURN_IF_ERROR(Learn(generation));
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

  // Cycles count from 1 through the whole run. The last of a generation has that one's name.
  std::string CyclePath(int cycle, absl::string_view ending) const {
    if (cycle % job_.cycles == 0) return Path(cycle / job_.cycles, ending);
    return Path(cycle / job_.cycles + 1, absl::StrCat("-", cycle % job_.cycles, ending));
  }

  bool IsWarmingUp(int cycle) const { return cycle <= job_.warm_up * job_.cycles; }

  std::string BestPath() const { return job_.folder + "/best.net"; }

  // Only generation or cycle 0 can lack a network, which stands for the classical evaluation.
  bool HasNetwork(int number) const { return number > 0 || state_.at("from_network"); }

  absl::Status Load(int cycle, std::shared_ptr<const Network>& network) const {
    network = nullptr;
    return HasNetwork(cycle) ? ReadNetworkFile(CyclePath(cycle, ".net"), network)
                             : absl::OkStatus();
  }

  absl::Status Begin() {
    const absl::StatusOr<std::string> first = FirstChampion(job_);
    if (!first.ok()) return first.status();
    // These would be taken for this run's own, or replaced.
    const auto refusal = [](const std::string& path) {
      return Invalid(path, " is there already, with no loop.json; give a new --dir");
    };
    if (const int cycle = LatestTrained(1); cycle > 0) return refusal(CyclePath(cycle, ".net"));
    for (const std::string& path : {Path(0, ".net"), BestPath()}) {
      if (!std::filesystem::exists(path)) continue;
      std::shared_ptr<const Network> old;
      if (!ReadNetworkFile(path, old).ok() || NetworkBytes(*old) != *first) return refusal(path);
    }
    if (!first->empty()) STARHOP_RETURN_IF_ERROR(ReplaceFile(Path(0, ".net"), *first));
    return SaveState(job_.StatePath(), state_);
  }

  absl::Status WriteBest() const {
    std::shared_ptr<const Network> best;
    STARHOP_RETURN_IF_ERROR(Load(champion() * job_.cycles, best));
    const Rules& rules = job_.setup.rules;
    Random random(seed_);
    return ReplaceFile(
        BestPath(),
        NetworkBytes(best ? *best
                          : Model::Classical(rules, NewShape(job_), random).Quantised(rules)));
  }

  // The latest cycle of the generation that has a network, or else the one before its first.
  int LatestTrained(int generation) const {
    int cycle = generation * job_.cycles;
    while (cycle > (generation - 1) * job_.cycles &&
           !std::filesystem::exists(CyclePath(cycle, ".net")))
      --cycle;
    return cycle;
  }

  // A label looks only a few rounds ahead, so what the end of a game teaches needs many cycles to
  // reach its opening. A test costs as much as dozens of them.
  absl::Status Learn(int generation) {
    const int before = (generation - 1) * job_.cycles;
    for (int cycle = LatestTrained(generation) + 1; cycle <= before + job_.cycles; ++cycle) {
      const int done = cycle - before - 1;
      reporter_.Say(
          absl::StrCat("Generation ", generation, ", cycle ", done + 1, " of ", job_.cycles));
      STARHOP_RETURN_IF_ERROR(Play(cycle, done == 0 ? champion() * job_.cycles : cycle - 1));
      STARHOP_RETURN_IF_ERROR(Train(cycle, 1 - static_cast<double>(done) / job_.cycles));
      Discard(cycle - 1, ".net");
      Discard(cycle - 1, ".net.svg");
      Discard(cycle - job_.window + 1, ".games");
    }
    return absl::OkStatus();
  }

  // With the network that the cycle `player` trained.
  absl::Status Play(int cycle, int player) {
    SelfPlay selfplay = job_.selfplay;
    selfplay.games /= job_.cycles;
    if (IsWarmingUp(cycle)) selfplay.nodes = kWarmUpNodes;
    selfplay.out = CyclePath(cycle, ".games");
    selfplay.seed = Random(seed_, cycle).Next();
    STARHOP_RETURN_IF_ERROR(Load(player, selfplay.network));
    return Run(selfplay, reporter_);
  }

  // A candidate that failed still holds all that was learned, so training goes on from it.
  absl::Status Train(int cycle, double share_of_rate) {
    Training training = job_.training;
    training.out = CyclePath(cycle, ".net");
    training.schedule.rate *= share_of_rate * (IsWarmingUp(cycle) ? kWarmUpRateFactor : 1);
    training.schedule.seed = Random(seed_, cycle).Next();
    for (int old = std::max(1, cycle - job_.window + 1); old <= cycle; ++old) {
      if (std::filesystem::exists(CyclePath(old, ".games")))
        training.shards.emplace_back(CyclePath(old, ".games"));
    }
    STARHOP_RETURN_IF_ERROR(Load(cycle - 1, training.start));
    return Run(training, reporter_);
  }

  // The files of a generation's last cycle stay.
  void Discard(int cycle, absl::string_view ending) const {
    std::error_code ignored;
    if (cycle > 0 && cycle % job_.cycles != 0)
      std::filesystem::remove(CyclePath(cycle, ending), ignored);
  }

  match::Entrant EntrantFor(int generation) const {
    if (!HasNetwork(generation)) return job_.setup.Entrant("classical", {{"Eval", "classical"}});
    return job_.setup.Entrant(absl::StrCat("generation-", generation),
                              {{"EvalFile", Path(generation, ".net")}});
  }

  absl::Status Test(int generation) {
    STARHOP_RETURN_IF_ERROR(watch_.CheckUnchanged());
    const PromotionTest test{.setup = job_.setup,
                             .candidate = EntrantFor(generation),
                             .champion = EntrantFor(champion()),
                             .gain = job_.gain,
                             .most_rounds = job_.most_rounds,
                             .seed = Random(seed_ + 1, generation).Next(),
                             .stem = Path(generation, "")};
    const absl::StatusOr<Promotion> result = Decide(test, reporter_);
    if (!result.ok()) return result.status();
    state_["generations"].push_back(
        {{"promoted", result->promoted}, {"score", result->score}, {"elo", result->elo}});
    if (result->promoted) {
      state_["champion"] = generation;
      STARHOP_RETURN_IF_ERROR(WriteBest());
    }
    return SaveState(job_.StatePath(), state_);
  }

  const Loop& job_;
  const EngineWatch& watch_;
  Json state_;
  std::uint64_t seed_;
  Reporter& reporter_;
};

}  // namespace

absl::Status Run(const Loop& job, Reporter& reporter) {
  // The first step fixes the flags for good, so those that cannot work are found before it.
  const absl::StatusOr<EngineWatch> watch = EngineWatch::Start(job.setup);
  if (!watch.ok()) return watch.status();
  STARHOP_RETURN_IF_ERROR(NewShape(job).Check());
  if (job.selfplay.games / job.cycles <= DataSet::kGamesPerBlock) {
    return Invalid("--games cannot be ", job.selfplay.games, "; training needs more than ",
                   DataSet::kGamesPerBlock, " for each of the --cycles");
  }
  const absl::StatusOr<std::string> first = FirstChampion(job);
  if (!first.ok()) return first.status();
  absl::StatusOr<Json> state =
      LoadState(job.StatePath(), {{"format", "starhop-loop"},
                                  {"version", 2},
                                  {"settings", SettingsOf(job, *watch, *first)},
                                  {"from_network", job.selfplay.network != nullptr},
                                  {"champion", 0},
                                  {"generations", Json::array()}});
  if (!state.ok()) return state.status();
  return Generations(job, *watch, *std::move(state), reporter).RunAll();
}

}  // namespace starhop
