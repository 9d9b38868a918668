#include "tuning/tune/ladder.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include <absl/strings/match.h>
#include <absl/strings/str_format.h>

#include "base/text.h"
#include "platform/files.h"
#include "search/levels/skill.h"
#include "search/levels/strength.h"
#include "tuning/stats/chain_ratings.h"
#include "tuning/stats/svg_chart.h"
#include "tuning/tune/engine_watch.h"

namespace starhop {
namespace {

constexpr int kGreedyElo = 1000;
constexpr std::size_t kAnchoredRungs = 3;
constexpr int kOverheadNodes = 500;  // What a move costs beside its search
constexpr int kSureNodes = 10'000;   // With these, a clear lead is not lost again

struct Rung {
  int place = 0;
  int dial = 0;
  match::Entrant entrant;
  Rating rating;

  int nodes() const { return SkillAt(dial).nodes; }
};

struct ScaleInfo {
  const char* name;
  const char* option;
  int least;
  int most;
  int step;
};

ScaleInfo InfoOf(Ladder::Scale scale) {
  if (scale == Ladder::Scale::kDial) return {"dial", "Skill Dial", 0, kTopOfDial, 100};
  if (scale == Ladder::Scale::kLevel) {
    return {"level", "Skill Level", 0, kFullLevel - 1, 4};
  }
  return {"elo", "UCI_Elo", kGentlestElo, kTopElo, 250};
}

Rung RungAt(const Ladder& job, std::uint64_t seed, int place) {
  const ScaleInfo scale = InfoOf(job.scale);
  Strength strength{.level = place, .by_elo = job.scale == Ladder::Scale::kElo, .elo = place};
  if (job.scale == Ladder::Scale::kDial) strength.dial = place;
  const EngineOptions options = {{scale.option, absl::StrCat(place)},
                                 {"UCI_LimitStrength", strength.by_elo ? "true" : "false"},
                                 {"Seed", absl::StrCat(1 + Random(seed, place).Below(1 << 30))}};
  return {.place = place,
          .dial = strength.Dial().value_or(kTopOfDial),
          .entrant = job.setup.Entrant(absl::StrCat(scale.name, "-", place), options)};
}

absl::StatusOr<std::vector<Rung>> RungsOf(const Ladder& job, std::uint64_t seed) {
  const ScaleInfo scale = InfoOf(job.scale);
  const int level_zero = job.scale == Ladder::Scale::kElo ? kLevelZeroElo : 0;
  const int from = job.from < 0 ? level_zero : job.from;
  const int to = job.to < 0 ? scale.most : job.to;
  const int step = job.step < 0 ? scale.step : job.step;
  if (from < scale.least || to > scale.most || from + step > to) {
    return Invalid("cannot climb from ", from, " to ", to, " in steps of ", step,
                   "; expected two rungs or more between ", scale.least, " and ", scale.most);
  }
  // Between the ends come the multiples of the step that are not close to either.
  std::vector<Rung> rungs = {RungAt(job, seed, from)};
  for (int place = ((from + step / 2) / step + 1) * step; place + step / 2 < to; place += step) {
    rungs.push_back(RungAt(job, seed, place));
  }
  rungs.push_back(RungAt(job, seed, to));
  return rungs;
}

// For the least total error, rounds go by the inverse square root of what they cost.
absl::StatusOr<Rating> GapBetween(const Ladder& job, std::uint64_t seed, const Rung& upper,
                                  const Rung& lower, Reporter& reporter) {
  const double cost = 1 + static_cast<double>(upper.nodes()) / kOverheadNodes;
  const int rounds = std::max(job.rounds / 30, static_cast<int>(job.rounds / std::sqrt(cost)));
  match::MatchSettings settings = job.setup.Duel(upper.entrant, lower.entrant, std::max(1, rounds),
                                                 Random(seed + 1, upper.place).Next());
  if (lower.nodes() >= kSureNodes && job.setup.rules.players == 2) {
    settings.adjudication.resign = {.moves = 3, .score = 150, .two_sided = true};
  }
  const absl::StatusOr<match::MatchState> match = PlayToTheEnd(
      settings, absl::StrCat(job.folder, "/", upper.entrant.name, "-", lower.entrant.name, ".pgn"),
      reporter);
  if (!match.ok()) return match.status();

  const EloEstimate step = match->standings.Elo();
  const match::Tally& tally = match->standings.pairings()[0].total;
  reporter.Say(absl::StrFormat("%s against %s: %.1f%% of %d games, %+.0f +/- %.0f",
                               upper.entrant.name, lower.entrant.name, 100 * tally.score(),
                               tally.games(), step.elo, step.error()));
  return Rating{step.elo, step.error()};
}

// Each rung meets the one below, and the lowest meet the greedy player too.
absl::Status Measure(const Ladder& job, std::uint64_t seed, const EngineWatch& watch,
                     std::vector<Rung>& rungs, Reporter& reporter) {
  const Rung greedy{.entrant = job.setup.Entrant("greedy", {{"Search", "greedy"}, {"Seed", "1"}})};
  const auto gap_between = [&](const Rung& upper, const Rung& lower) -> absl::StatusOr<Rating> {
    STARHOP_RETURN_IF_ERROR(watch.CheckUnchanged());
    return GapBetween(job, seed, upper, lower, reporter);
  };
  std::vector<ChainLink> links(rungs.size());
  for (std::size_t i = 0; i < rungs.size(); ++i) {
    if (i > 0) {
      const absl::StatusOr<Rating> gap = gap_between(rungs[i], rungs[i - 1]);
      if (!gap.ok()) return gap.status();
      links[i].gap = *gap;
    }
    if (i < kAnchoredRungs) {
      const absl::StatusOr<Rating> gap = gap_between(rungs[i], greedy);
      if (!gap.ok()) return gap.status();
      links[i].direct = {kGreedyElo + gap->elo, gap->error};
    }
  }
  const std::vector<Rating> ratings = RateChain(links);
  for (std::size_t i = 0; i < rungs.size(); ++i) rungs[i].rating = ratings[i];
  return absl::OkStatus();
}

std::string RatingText(Rating rating) {
  if (!rating.is_known()) return "unrated: too few or too one-sided games";
  return absl::StrFormat("%5.0f +/- %.0f", rating.elo, rating.error);
}

std::string LadderPlot(const Ladder& job, const std::vector<Rung>& rungs) {
  Chart chart{.title = "Measured strength",
              .x_label = InfoOf(job.scale).option,
              .y_label = "Elo",
              .curves = {{"Measured"}},
              .levels = {{kGreedyElo, "greedy"}}};
  for (const Rung& rung : rungs) {
    if (!rung.rating.is_known()) continue;
    const auto [elo, error] = rung.rating;
    chart.curves[0].points.push_back(
        {static_cast<double>(rung.place), elo, {{elo - error, elo + error}}});
  }
  return SvgOf(chart);
}

absl::StatusOr<std::string> LadderTable(const std::vector<Rung>& rungs) {
  std::string table = "// Written by `starhop-tune levels`: a place on the dial, and its Elo.\n";
  double below = -HUGE_VAL;
  for (const Rung& rung : rungs) {
    if (!rung.rating.is_known() || rung.rating.elo < below + 1) {
      return Invalid("no table was written, since ", rung.entrant.name,
                     " has no rating above the rung below; run again with more --rounds");
    }
    below = rung.rating.elo;
    absl::StrAppendFormat(&table, "{%d, %.0f},  // +/- %.0f\n", rung.dial, rung.rating.elo,
                          rung.rating.error);
  }
  return table;
}

// Every climb begins against the greedy player.
bool HasGames(const std::string& folder) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (absl::EndsWith(name, "-greedy.pgn") && entry.file_size(ignored) > 0) return true;
  }
  return false;
}

}  // namespace

absl::Status Run(const Ladder& job, Reporter& reporter) {
  const absl::StatusOr<EngineWatch> watch = EngineWatch::Start(job.setup);
  if (!watch.ok()) return watch.status();
  const std::string state_path = job.folder + "/ladder.json";
  const bool resumes = HasGames(job.folder);
  Json fresh = {{"format", "starhop-levels"}, {"version", 1}, {"settings", watch->settings()}};
  // Release 1.0 kept only the games, and its seed was 1 unless given.
  const bool lacks_state = resumes && !std::filesystem::exists(state_path);
  fresh["settings"]["seed"] = SeedSetting(lacks_state ? job.seed.value_or(1) : job.seed);
  absl::StatusOr<Json> state = resumes ? LoadState(state_path, fresh) : fresh;
  if (!state.ok()) return state.status();
  const std::uint64_t seed = SettleSeed(*state, reporter);

  absl::StatusOr<std::vector<Rung>> rungs = RungsOf(job, seed);
  if (!rungs.ok()) return rungs.status();
  if (!resumes) STARHOP_RETURN_IF_ERROR(SaveState(state_path, *state));
  STARHOP_RETURN_IF_ERROR(Measure(job, seed, *watch, *rungs, reporter));
  // Only now have its games vouched for the flags.
  if (lacks_state) STARHOP_RETURN_IF_ERROR(SaveState(state_path, *state));
  for (const Rung& rung : *rungs) {
    reporter.Say(absl::StrFormat("%-10s %s", rung.entrant.name, RatingText(rung.rating)));
  }
  STARHOP_RETURN_IF_ERROR(ReplaceFile(job.folder + "/ladder.svg", LadderPlot(job, *rungs)));
  reporter.Say(absl::StrCat("Wrote ", job.folder, "/ladder.svg"));
  if (rungs->front().dial != 0 || rungs->back().dial != kTopOfDial) return absl::OkStatus();
  const absl::StatusOr<std::string> table = LadderTable(*rungs);
  if (!table.ok()) return table.status();
  STARHOP_RETURN_IF_ERROR(ReplaceFile(job.folder + "/ladder.inc", *table));
  reporter.Say(absl::StrCat("Wrote ", job.folder, "/ladder.inc; copy it to search/levels/"));
  return absl::OkStatus();
}

}  // namespace starhop
