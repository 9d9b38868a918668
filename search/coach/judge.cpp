#include "search/coach/judge.h"

#include <algorithm>
#include <iterator>
#include <memory>

#include "search/eval/network.h"
#include "search/race/finish.h"
#include "search/race/race.h"

namespace starhop::coach {
namespace {

constexpr int kNodesPerPlayout = 8;
constexpr int kNodesPerBeamWidth = 1500;
constexpr int kLongestFinish = 11;  // Beyond this the beam is often out by a move or two
constexpr int kStepsInSightOfHome = 16;

// When each stage must end, in percent of the time.
constexpr int kChoosingEnds = 40;
constexpr int kScoringBestEnds = 62;
constexpr int kScoringPlayedEnds = 84;
constexpr int kRacingBestEnds = 92;
constexpr int kRacingPlayedEnds = 100;

}  // namespace

Judge::Judge(const Effort& effort) : effort_(effort) {
  // If this fails, the table of the usual size stays.
  player_.SetHashSize(effort.hash_mib).IgnoreError();
}

void Judge::UseEvaluation(const Network* network, const ParameterSets& parameters) {
  for (const int players : kPlayerCounts) {
    Parameters& own = player_.settings().parameters.For(players) = parameters.For(players);
    own.chance_scale = own.chance_scale * own.coach_doubt / 100;
    own.chance_scale_per_step = own.chance_scale_per_step * own.coach_doubt / 100;
  }
  player_.settings().eval = network == nullptr ? EvalKind::kClassical : EvalKind::kNetwork;
  player_.ClearNetworks();
  if (network != nullptr) player_.SetNetwork({std::shared_ptr<void>(), network});  // Borrowed
}

Judgement Judge::Weigh(const Position& position, std::optional<Move> move) {
  start_ = Clock::now();
  const Deepening& best_lines = Choose(position).lines;
  Prospect best{.line = best_lines.rbegin()->second};
  Prospect played = best;
  const bool is_other = move && *move != best.move();
  if (is_other) {
    // Scores swing from one depth to the next, so only equal depths compare. A proof needs none.
    const Deepening lines = Deepen(position, *move, kScoringPlayedEnds);
    played.line = lines.rbegin()->second;
    if (!SeesTheEnd(played.line) && !SeesTheEnd(best.line)) {
      const int depth = std::min(lines.rbegin()->first, best_lines.rbegin()->first);
      const auto at_depth = [depth](const Deepening& of) {
        const auto deeper = of.upper_bound(depth);
        return (deeper == of.begin() ? deeper : std::prev(deeper))->second;
      };
      played.line = at_depth(lines);
      best.line = at_depth(best_lines);
    }
  }
  if (HasClearRun(position) || position.StepsLeft(position.turn()) <= kStepsInSightOfHome ||
      SeesTheEnd(played.line) || SeesTheEnd(best.line)) {
    best.moves_to_fill = MovesToFill(position, best.move(), kRacingBestEnds);
    played.moves_to_fill =
        is_other ? MovesToFill(position, *move, kRacingPlayedEnds) : best.moves_to_fill;
  }
  return Compare(position, played, best);
}

const Judge::Choice& Judge::Choose(const Position& position) {
  const Network* network = player_.NetworkFor(position.rules());
  const std::string name = network == nullptr ? "" : network->Name();
  const Parameters& parameters = player_.settings().parameters.For(position.players());
  if (choice_ && choice_->position == position && choice_->network == name &&
      choice_->parameters == parameters) {
    return *choice_;
  }
  player_.NewGame();
  const Report report = player_.Search(position, LimitsFor(position, effort_.nodes, kChoosingEnds));
  choice_ = {position, name, parameters, Deepen(position, *report.best(), kScoringBestEnds)};
  return *choice_;
}

Judge::Deepening Judge::Deepen(const Position& position, Move move, int percent_of_time) {
  Limits limits = LimitsFor(position, effort_.nodes / 2, percent_of_time);
  limits.only = {move};
  Deepening lines;
  player_.NewGame();
  const Report last = player_.Search(
      position, limits, {}, [&](const Report& report) { lines[report.depth] = report.lines[0]; });
  if (!lines.contains(last.depth) || SeesTheEnd(last.lines[0])) lines[last.depth] = last.lines[0];
  return lines;
}

std::optional<int> Judge::MovesToFill(const Position& position, Move move, int percent_of_time) {
  Position after = position.After(move);
  if (after.IsOver()) return IsFinish(position, {move}) ? std::optional(1) : std::nullopt;
  after.SetTurn(position.turn());
  const int width = std::max(8, static_cast<int>(effort_.nodes / kNodesPerBeamWidth));
  const auto in_time = [&](int /*nodes*/) {
    return !effort_.time || Clock::now() - start_ < *effort_.time * percent_of_time / 100;
  };
  const Finish finish = FindFinish(after, player_.settings().parameters.For(position.players()),
                                   width, kLongestFinish, in_time);
  if (finish.moves.empty()) return std::nullopt;
  return 1 + static_cast<int>(finish.moves.size());
}

Limits Judge::LimitsFor(const Position& position, std::int64_t nodes, int percent_of_time) const {
  Limits limits{.nodes = position.players() == 2 ? nodes : nodes / kNodesPerPlayout,
                .start = start_};
  if (effort_.time) limits.move_time = *effort_.time * percent_of_time / 100;
  return limits;
}

}  // namespace starhop::coach
