#include "api/checked_bot.h"

#include <string>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/match.h>

#include "base/text.h"
#include "engine/notation.h"
#include "search/budget.h"
#include "search/player.h"

namespace starhop::api {
namespace {

constexpr Milliseconds kUsualMoveTime{1000};
constexpr std::int64_t kLargestLimit = 1'000'000'000'000;

absl::Status CheckLimit(absl::string_view name, std::optional<std::int64_t> value,
                        std::int64_t least, std::int64_t most = kLargestLimit) {
  if (!value || (least <= *value && *value <= most)) return absl::OkStatus();
  return Invalid(name, " cannot be ", *value, "; expected ", least, " to ", most);
}

absl::StatusOr<Limits> LimitsFor(const SearchRequest& request, bool needs_one) {
  STARHOP_RETURN_IF_ERROR(CheckLimit("nodes", request.nodes, 1));
  STARHOP_RETURN_IF_ERROR(CheckLimit("depth", request.depth, 1, Budget::kMaxDepth));
  STARHOP_RETURN_IF_ERROR(CheckLimit("movetime", request.movetime, 1));
  STARHOP_RETURN_IF_ERROR(CheckLimit("clock", request.clock, 0));
  STARHOP_RETURN_IF_ERROR(CheckLimit("increment", request.increment, 0));
  STARHOP_RETURN_IF_ERROR(CheckLimit("lines", request.lines, 1, Player::kMaxLines));
  Limits limits{.increment = Milliseconds(request.increment.value_or(0)),
                .depth = request.depth,
                .nodes = request.nodes};
  if (request.clock) limits.clock = Milliseconds(*request.clock);
  if (request.movetime) limits.move_time = Milliseconds(*request.movetime);
  const bool has_limit = request.nodes || request.depth || request.movetime || request.clock;
  if (!has_limit && !request.infinite && needs_one) limits.move_time = kUsualMoveTime;
  return limits;
}

Analysis AnalysisOf(const Position& position, const Report& report) {
  Analysis analysis{.depth = report.depth,
                    .nodes = report.nodes,
                    .milliseconds = report.elapsed / Milliseconds(1)};
  for (const Line& line : report.lines) {
    analysis.lines.push_back({RoutedLine(position, line.moves), line.centimoves, line.mate_plies,
                              ChancesAt(position, line.chances.win)});
  }
  return analysis;
}

}  // namespace

RoutedSolution::RoutedSolution(Position position, const Solution& solution)
    : proven(solution.proven) {
  for (const Move move : solution.moves) {
    moves.emplace_back(position, move);
    position = AfterOwnMove(position, move);
  }
}

std::vector<double> ChancesAt(const Position& position, const BySeat<int>& thousandths) {
  std::vector<double> chances(position.players());
  for (Seat seat = 0; seat < position.players(); ++seat) chances[seat] = thousandths[seat] / 1000.0;
  return chances;
}

template <class Work>
auto CheckedBot::Alone(const Work& work) -> decltype(work()) {
  if (is_busy_.exchange(true)) {
    return absl::FailedPreconditionError("this bot is busy; wait for it, or use another");
  }
  const absl::Cleanup release = [this] { is_busy_ = false; };
  return work();
}

absl::Status CheckedBot::Set(absl::string_view name, absl::string_view value) {
  return Alone([&] {
    OptionTable& options = bot_.options();
    if (absl::EqualsIgnoreCase(name, "MultiPV"))
      return Invalid("MultiPV is not an option here; give a search its number of lines");
    const bool is_elo = absl::EqualsIgnoreCase(name, "elo");
    if (!is_elo && !absl::EqualsIgnoreCase(name, "level"))
      return options.Set(name, std::string(value));
    const Option& option = *options.Find(is_elo ? "UCI_Elo" : "Skill Level");
    const absl::StatusOr<int> number = ParseNumber(name, value, option.min, option.max);
    STARHOP_RETURN_IF_ERROR(number.status());
    STARHOP_RETURN_IF_ERROR(options.Set(option.name, *number));
    return options.Set("UCI_LimitStrength", is_elo);
  });
}

absl::StatusOr<Analysis> CheckedBot::Analyse(const Position& position, const SearchRequest& request,
                                             const Signals& signals,
                                             const OnProgress& on_progress) {
  return Alone([&]() -> absl::StatusOr<Analysis> {
    absl::StatusOr<Limits> limits = LimitsFor(request, bot_.IsAtFullStrength());
    STARHOP_RETURN_IF_ERROR(limits.status());
    STARHOP_RETURN_IF_ERROR(bot_.options().Set("MultiPV", static_cast<int>(request.lines)));
    // The network may have to be downloaded, which is no time for thought.
    bot_.LoadNetwork(position);
    if (!limits->clock) limits->start = Clock::now();
    OnReport listener;
    if (on_progress)
      listener = [&](const Report& so_far) { on_progress(AnalysisOf(position, so_far)); };
    const SearchResult result = bot_.Search(position, *limits, signals, listener);
    if (result.out_of_memory) {
      return absl::ResourceExhaustedError("there is not enough memory; lower Hash or Threads");
    }
    return AnalysisOf(position, result.report);
  });
}

absl::StatusOr<Explanation> CheckedBot::Explain(const Position& position,
                                                const std::optional<std::string>& move,
                                                std::optional<std::int64_t> nodes,
                                                const Signals& signals) {
  STARHOP_RETURN_IF_ERROR(CheckLimit("nodes", nodes, 1));
  std::optional<Move> played;
  if (move) {
    const absl::StatusOr<Move> read = ParseMove(position, *move);
    STARHOP_RETURN_IF_ERROR(read.status());
    played = *read;
  }
  return Alone([&] {
    return bot_.Explain(position, played, nodes.value_or(Bot::kUsualExplainNodes), signals);
  });
}

absl::StatusOr<RoutedSolution> CheckedBot::Solve(
    const Position& position, std::optional<std::int64_t> nodes,
    std::optional<std::int64_t> movetime, const Signals& signals,
    const std::function<void(const RoutedSolution&)>& on_better) {
  const absl::StatusOr<Limits> limits =
      LimitsFor({.nodes = nodes, .movetime = movetime}, /*needs_one=*/false);
  STARHOP_RETURN_IF_ERROR(limits.status());
  return Alone([&]() -> absl::StatusOr<RoutedSolution> {
    const absl::StatusOr<Solution> solution =
        bot_.Solve(position, *limits, signals, [&](const Solution& so_far) {
          if (on_better) on_better({position, so_far});
        });
    STARHOP_RETURN_IF_ERROR(solution.status());
    return RoutedSolution(position, *solution);
  });
}

}  // namespace starhop::api
