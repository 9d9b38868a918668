#include "tuning/learn/calibration.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <absl/container/flat_hash_set.h>
#include <absl/strings/str_format.h>

#include "base/text.h"
#include "engine/pgn_reader.h"
#include "engine/pgn_scanner.h"
#include "engine/text_decoder.h"
#include "platform/files.h"
#include "search/eval/network_library.h"
#include "search/score.h"
#include "tuning/stats/svg_chart.h"

namespace starhop {
namespace {

// Each part of a curve, and the parameter that gives it a name and a range.
constexpr std::pair<int ChanceCurve::*, int Parameters::*> kCurveParts[] = {
    {&ChanceCurve::scale, &Parameters::chance_scale},
    {&ChanceCurve::scale_per_step, &Parameters::chance_scale_per_step},
    {&ChanceCurve::bias, &Parameters::chance_bias}};

int Rounded(int value, int step) {
  return static_cast<int>(std::lround(1.0 * value / step)) * step;
}

std::uint64_t DigestOfPlay(const GameRecord& game) {
  std::uint64_t digest = game.start.key() + game.start.ply();
  for (const RecordedMove& played : game.moves) {
    digest = Scramble(Scramble(digest + played.move.code()) +
                      played.score.value_or(ReportedScore{}).value);
  }
  return digest;
}

// A game that is in `seen` already is no new evidence.
absl::Status ReadRecords(const std::string& path, absl::flat_hash_set<std::uint64_t>& seen,
                         std::optional<Forecasts>& forecasts) {
  absl::StatusOr<std::ifstream> file = OpenToRead(path);
  if (!file.ok()) return file.status();
  PgnScanner scanner(Decoded(*file));
  while (const std::optional<ScannedGame> scanned = scanner.Next()) {
    const absl::StatusOr<GameRecord> game = RecordOf(*scanned);
    if (!game.ok()) return InFile(path, game.status());
    const Rules& rules = game->start.rules();
    if (!forecasts) forecasts.emplace(rules);
    if (rules.players != forecasts->rules().players) {
      return InFile(path,
                    Invalid("line ", scanned->line, ": a game of ", rules.players,
                            " players; expected ", forecasts->rules().players, " like the first"));
    }
    const Rules& first = forecasts->rules();
    if (rules.teams != first.teams || rules.jumps != first.jumps ||
        rules.marbles != first.marbles || rules.play_on != PlayOn::kOff) {
      return InFile(
          path,
          Invalid("line ", scanned->line,
                  ": expected PlayOn off, and the Teams, Jumps and Marbles of the first game"));
    }
    if (seen.insert(DigestOfPlay(*game)).second) forecasts->Add(*game);
  }
  return absl::OkStatus();
}

Chart::Curve Show(const std::string& name, const std::array<Forecasts::Band, 10>& bands,
                  Reporter& reporter) {
  Chart::Curve curve{name};
  reporter.Say(absl::StrFormat("%-8s Positions  Forecast       Won", name));
  for (const Forecasts::Band& band : bands) {
    if (band.count == 0) continue;
    reporter.Say(absl::StrFormat("%18.0f %8.1f%% %8.1f%%", band.count, 100 * band.forecast,
                                 100 * band.outcome));
    curve.points.push_back({100 * band.forecast, 100 * band.outcome});
  }
  return curve;
}

}  // namespace

void Forecasts::Add(int lead, int steps_left, double points) {
  Cell& cell = cells_[{Rounded(lead, 4), Rounded(steps_left, 4)}];
  cell.count += 1;
  cell.points += points;
}

void Forecasts::Add(const GameRecord& game) {
  const std::optional<Outcome> outcome = game.FinalPosition().outcome();
  if (!outcome || outcome->cause == Outcome::Cause::kRoundLimit) return;
  Position position = game.start;
  for (const RecordedMove& played : game.moves) {
    if (played.score && !played.score->is_mate && !StandsForResult(played.score->value)) {
      Add(played.score->value, position.LeadersStepsLeft(),
          1.0 * game.result.PartsFor(position.turn(), rules_) / GameResult::kPoint);
    }
    position.Play(played.move);
  }
}

ChanceCurve Forecasts::Fit(const ChanceCurve& start) const {
  ChanceCurve best = start;
  double least = LogLoss(best);
  for (int stride = 32; stride > 0;) {
    const double before = least;
    for (const auto& [part, field] : kCurveParts) {
      for (const int change : {stride, -stride}) {
        ChanceCurve trial = best;
        trial.*part = std::clamp(best.*part + change, InfoOf(field).min, InfoOf(field).max);
        if (const double loss = LogLoss(trial); loss < least)
          std::tie(best, least) = std::pair(trial, loss);
      }
    }
    if (least == before) stride /= 2;
  }
  return best;
}

std::array<Forecasts::Band, 10> Forecasts::Bands(const ChanceCurve& curve) const {
  std::array<Band, 10> bands;
  for (const auto& [key, cell] : cells_) {
    const double chance = curve.ChanceOf(key.first, key.second, rules_.sides());
    Band& band = bands[static_cast<int>(chance * 10)];
    band.count += cell.count;
    band.forecast += (chance - band.forecast) * cell.count / band.count;
    band.outcome += (cell.points - band.outcome * cell.count) / band.count;
  }
  return bands;
}

double Forecasts::LogLoss(const ChanceCurve& curve) const {
  double loss = 0;
  for (const auto& [key, cell] : cells_) {
    const double chance = curve.ChanceOf(key.first, key.second, rules_.sides());
    loss -= cell.points * std::log(chance) + (cell.count - cell.points) * std::log1p(-chance);
  }
  return loss;
}

absl::Status Run(const Calibration& job, Reporter& reporter) {
  std::optional<Forecasts> forecasts;
  absl::flat_hash_set<std::uint64_t> seen;
  for (const std::filesystem::path& path : job.records) {
    if (IsSameFile(path.string(), job.plot)) {
      return Invalid(job.plot, " cannot be both read and written; give --plot another file");
    }
    STARHOP_RETURN_IF_ERROR(ReadRecords(path.string(), seen, forecasts));
  }
  if (!forecasts || forecasts->empty())
    return Invalid(
        "no finished game has scores; expected games from starhop-match that end before the round "
        "limit");

  const int players = forecasts->rules().players;
  const ChanceCurve present =
      CurveFor(NetworkLibrary().Strongest(forecasts->rules(), EvalKind::kAuto), players,
               ParameterSets().For(players));
  const ChanceCurve fitted = forecasts->Fit(present);
  const Chart chart{.title = absl::StrCat("Chances of winning, ", players, " players"),
                    .x_label = "Forecast, %",
                    .y_label = "Won, %",
                    .curves = {Show("Present", forecasts->Bands(present), reporter),
                               Show("Fitted", forecasts->Bands(fitted), reporter),
                               {"Ideal", {{0, 0}, {100, 100}}}}};
  for (const auto& [part, field] : kCurveParts)
    reporter.Say(absl::StrCat("option.", InfoOf(field).OptionName(players), "=", fitted.*part));
  return job.plot.empty() ? absl::OkStatus() : ReplaceFile(job.plot, SvgOf(chart));
}

}  // namespace starhop
