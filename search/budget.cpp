#include "search/budget.h"

#include <algorithm>

#include "engine/movegen.h"
#include "search/score.h"

namespace starhop {
namespace {

// Few enough that the slowest nodes still notice a stop within a millisecond or two.
constexpr int kNodesBetweenChecks = 256;

// Longer times would overflow the arithmetic below.
Microseconds Bounded(Milliseconds time) {
  return std::clamp<Milliseconds>(time, Milliseconds(0), std::chrono::years(10));
}

// The clock need only last until the leader is home, or the mover if play goes on after that.
int MovesLeft(const Position& position, const Limits& limits, const Parameters& parameters) {
  const int steps = position.rules().ends_at_first_finish() ? position.LeadersStepsLeft()
                                                            : position.StepsLeft(position.turn());
  const int for_the_race =
      parameters.moves_left_base + steps * parameters.moves_left_per_step / 100;
  const int for_the_limit = (position.PliesLeft() - 1) / position.players() + 1;
  const int moves = std::min(for_the_race, for_the_limit);
  return limits.moves_to_go.value_or(0) > 0 ? std::min(moves, *limits.moves_to_go) : moves;
}

}  // namespace

TimePlan PlanTime(const Position& position, const Limits& limits, const Settings& settings,
                  const Parameters& parameters) {
  TimePlan plan;
  if (limits.clock) {
    const int moves = std::max(1, MovesLeft(position, limits, parameters));
    const Microseconds increment = Bounded(limits.increment);
    const Microseconds overhead = Bounded(settings.move_overhead);
    // What the increment does not repay of the overhead is lost again on every move.
    const Microseconds reserve = overhead + std::max(Microseconds(0), overhead - increment) * moves;
    const Microseconds clock = std::max(Microseconds(0), Bounded(*limits.clock) - overhead);
    const Microseconds to_share = std::max(clock / 2, Bounded(*limits.clock) - reserve);
    const Microseconds even = to_share / moves + increment * parameters.increment_share / 100;
    // A clock run down to a few overheads is lost to the first hiccup of a busy machine.
    const Microseconds cushion = overhead * parameters.cushion + Microseconds(1);
    const Microseconds fair = even * (100 - 100 * cushion / (clock + cushion)) / 100;
    plan.hard =
        std::min(fair * parameters.hard_limit_factor, clock * parameters.hard_limit_share) / 100;
    plan.soft = std::min(fair, *plan.hard);
  }
  if (limits.move_time) {
    plan.hard = std::min(plan.hard.value_or(Microseconds::max()), Bounded(*limits.move_time));
  }
  if (plan.hard && LegalMoves(position).size() <= 1) plan.soft = plan.hard = Microseconds(0);
  return plan;
}

Budget::Budget(const Position& position, const Limits& limits, const Settings& settings,
               const Parameters& parameters, const Signals& signals)
    : limits_(limits),
      parameters_(parameters),
      signals_(signals),
      plan_(PlanTime(position, limits, settings, parameters)) {}

Budget::Budget(const Limits& limits, const Parameters& parameters, const Signals& signals)
    : limits_(limits), parameters_(parameters), signals_(signals) {
  if (limits.move_time) plan_.hard = Bounded(*limits.move_time);
}

bool Budget::IsEnough(int depth, int score, int instability) const {
  // Reductions hide a result from a search of only its own length.
  const auto has_seen_through = [depth](int plies) { return (depth - 6) / 2 >= plies; };
  if (!AllowsDepth(depth + 1)) return true;
  if (limits_.mate_plies) {
    if (IsWin(score) && PliesTo(score) <= *limits_.mate_plies) return true;
    if (has_seen_through(*limits_.mate_plies)) return true;
  }
  if (IsResult(score) && has_seen_through(PliesTo(score) - 1)) return true;
  return IsPast(plan_.soft,
                parameters_.steady_share + parameters_.instability_share * instability / 100);
}

int Budget::Spend(int nodes) {
  const std::int64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  if (ended_.load(std::memory_order_relaxed) || signals_.PollStop() || IsPast(plan_.hard)) return 0;
  if (!limits_.nodes) return kNodesBetweenChecks;
  return static_cast<int>(std::clamp(*limits_.nodes, total, total + kNodesBetweenChecks) - total);
}

bool Budget::HasSpent(int percent) const {
  return IsPast(plan_.soft ? plan_.soft : plan_.hard, percent) ||
         (limits_.nodes && nodes() >= *limits_.nodes / 100 * percent);
}

Microseconds Budget::elapsed() const {
  return std::chrono::duration_cast<Microseconds>(Clock::now() - limits_.start);
}

bool Budget::IsPast(std::optional<Microseconds> limit, int percent) const {
  return limit && !signals_.pondering && elapsed() >= *limit * percent / 100;
}

}  // namespace starhop
