#include "tuning/tune/loop.h"

#include <filesystem>

#include "engine/text.h"
#include "tuning/common/files.h"
#include "tuning/match/summary.h"
#include "tuning/tune/state_file.h"

namespace starhop {
namespace {

// Every step leaves a file, and is skipped or resumed when that file is there.
class Generations {
 public:
  Generations(const Loop& job, Json state, Reporter& reporter)
      : job_(job), state_(std::move(state)), reporter_(reporter) {}

  static std::string StatePath(const Loop& job) { return job.folder + "/loop.json"; }

  absl::Status RunAll() {
    if (!std::filesystem::exists(StatePath(job_))) STARHOP_RETURN_IF_ERROR(Begin());
    while (finished() < job_.generations && finished() - champion() < job_.patience) {
      const int generation = finished() + 1;
      reporter_.Say(absl::StrCat("Generation ", generation));
      STARHOP_RETURN_IF_ERROR(Play(generation));
      STARHOP_RETURN_IF_ERROR(Train(generation));
      STARHOP_RETURN_IF_ERROR(Test(generation));
    }
    reporter_.Say(champion() == 0 ? "No network has been promoted"
                                  : absl::StrCat("The best is generation ", champion(), ": ",
                                                 job_.folder, "/best.net"));
    return absl::OkStatus();
  }

 private:
  int finished() const { return static_cast<int>(state_.at("generations").size()); }
  int champion() const { return state_.at("champion"); }

  std::string Path(int generation, absl::string_view ending) const {
    return absl::StrCat(job_.folder, "/", generation, ending);
  }

  // Only generation 0 can lack a network, which stands for the classical evaluation.
  bool HasNetwork(int generation) const { return generation > 0 || state_.at("from_network"); }

  absl::Status Load(int generation, std::shared_ptr<const Network>& network) const {
    network = nullptr;
    return HasNetwork(generation) ? ReadNetworkFile(Path(generation, ".net"), network)
                                  : absl::OkStatus();
  }

  absl::Status Begin() {
    if (job_.selfplay.network) {
      absl::StatusOr<Network> first = ForRules(*job_.selfplay.network, job_.arena.rules);
      if (!first.ok()) return first.status();
      STARHOP_RETURN_IF_ERROR(ReplaceFile(Path(0, ".net"), NetworkBytes(*first)));
    }
    return SaveState(StatePath(job_), state_);
  }

  absl::Status Play(int generation) {
    SelfPlay selfplay = job_.selfplay;
    selfplay.out = Path(generation, ".games");
    selfplay.seed = Random(job_.selfplay.seed, generation).Next();
    STARHOP_RETURN_IF_ERROR(Load(champion(), selfplay.network));
    return Run(selfplay, reporter_);
  }

  // A candidate that failed still holds all that was learned, so training goes on from it.
  absl::Status Train(int generation) {
    Training training = job_.training;
    training.out = Path(generation, ".net");
    if (std::filesystem::exists(training.out)) return absl::OkStatus();
    training.schedule.seed = Random(job_.selfplay.seed, generation).Next();
    for (int old = std::max(1, generation - job_.window + 1); old <= generation; ++old) {
      if (std::filesystem::exists(Path(old, ".games")))
        training.shards.emplace_back(Path(old, ".games"));
    }
    STARHOP_RETURN_IF_ERROR(Load(generation - 1, training.start));
    return Run(training, reporter_);
  }

  match::Entrant EntrantFor(int generation) const {
    if (!HasNetwork(generation)) return job_.arena.Entrant("classical", {{"Eval", "classical"}});
    return job_.arena.Entrant(absl::StrCat("generation-", generation),
                              {{"EvalFile", Path(generation, ".net")}});
  }

  absl::Status Test(int generation) {
    match::MatchSettings settings =
        job_.arena.Duel(EntrantFor(generation), EntrantFor(champion()), job_.most_rounds,
                        Random(job_.selfplay.seed + 1, generation).Next());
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
      std::shared_ptr<const Network> best;
      STARHOP_RETURN_IF_ERROR(Load(generation, best));
      STARHOP_RETURN_IF_ERROR(ReplaceFile(job_.folder + "/best.net", NetworkBytes(*best)));
    }
    return SaveState(StatePath(job_), state_);
  }

  const Loop& job_;
  Json state_;
  Reporter& reporter_;
};

}  // namespace

absl::Status Run(const Loop& job, Reporter& reporter) {
  // An engine that cannot start should not be found out after hours of self-play.
  STARHOP_RETURN_IF_ERROR(job.arena.StartEngine().status());
  absl::StatusOr<Json> state =
      LoadState(Generations::StatePath(job),
                {{"format", "starhop-loop"},
                 {"version", 1},
                 {"settings", {{"rules", RulesText(job.arena.rules)}, {"seed", job.selfplay.seed}}},
                 {"from_network", job.selfplay.network != nullptr},
                 {"champion", 0},
                 {"generations", Json::array()}});
  if (!state.ok()) return state.status();
  return Generations(job, *std::move(state), reporter).RunAll();
}

}  // namespace starhop
