#include "search/coach/judge.h"

#include <algorithm>
#include <iterator>
#include <memory>

#include "search/eval/network.h"
#include "search/race/finish.h"
#include "search/race/race.h"

namespace starhop::coach {
namespace {

constexpr int kNodesPerPlayout = 16;
constexpr int kNodesPerBeamWidth = 1500;
constexpr int kWidestBeam = 1 << 14;
constexpr int kLongestFinish = 11;  // Beyond this the beam is often out by a move or two
constexpr int kStepsInSightOfHome = 16;

Limits LimitsFor(const Position& position, std::int64_t nodes) {
  return {.nodes = position.players() == 2 ? nodes : nodes / kNodesPerPlayout};
}

}  // namespace

Judge::Judge(const Effort& effort) : effort_(effort) {
  // If this fails, the table of the usual size stays.
  player_.SetHashSize(effort.hash_mib).IgnoreError();
}

void Judge::UseEvaluation(const Network* network, const ParameterSets& parameters) {
  for (const int players : kPlayerCounts) {
    Parameters& own = player_.parameters().For(players) = parameters.For(players);
    own.least_doubt = own.coach_doubt;
  }
  player_.settings().eval = network == nullptr ? EvalKind::kClassical : EvalKind::kNetwork;
  player_.ClearNetworks();
  if (network != nullptr) player_.SetNetwork({std::shared_ptr<void>(), network});  // Borrowed
}

Judgement Judge::Weigh(const Position& position, std::optional<Move> move, const Signals& signals) {
  // The same searcher in a one-sided game too, so that its lines compare and its proofs hold.
  player_.settings().search = position.players() == 2 ? SearchKind::kAlphaBeta : SearchKind::kMcts;
  const Deepening best_lines = Choose(position, signals);
  Prospect best{.line = best_lines.rbegin()->second};
  Prospect played = best;
  const bool is_other = move && *move != best.move();
  if (is_other) {
    // Scores swing from one depth to the next, so only equal depths compare. A proof needs none.
    const Deepening lines = Deepen(position, *move, signals);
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
    best.moves_to_fill = MovesToFill(position, best.move(), signals);
    played.moves_to_fill = is_other ? MovesToFill(position, *move, signals) : best.moves_to_fill;
  }
  return Compare(position, played, best);
}

Judge::Deepening Judge::Choose(const Position& position, const Signals& signals) {
  const Network* network = player_.NetworkFor(position.rules());
  const std::string name = network == nullptr ? "" : network->Name();
  const Parameters& parameters = player_.parameters().For(position.players());
  if (choice_ && choice_->position == position && choice_->network == name &&
      choice_->parameters == parameters && choice_->nodes == effort_.nodes) {
    return choice_->lines;
  }
  player_.NewGame();
  const Report report = player_.Search(position, LimitsFor(position, effort_.nodes), signals);
  Deepening lines = Deepen(position, *report.best(), signals);
  if (!signals.stop) choice_ = {position, name, parameters, effort_.nodes, lines};
  return lines;
}

Judge::Deepening Judge::Deepen(const Position& position, Move move, const Signals& signals) {
  Limits limits = LimitsFor(position, effort_.nodes / 2);
  limits.only = {move};
  Deepening lines;
  player_.NewGame();
  const Report last = player_.Search(position, limits, signals, [&](const Report& report) {
    lines[report.depth] = report.lines[0];
  });
  if (!lines.contains(last.depth) || SeesTheEnd(last.lines[0])) lines[last.depth] = last.lines[0];
  return lines;
}

std::optional<int> Judge::MovesToFill(const Position& position, Move move, const Signals& signals) {
  Position after = position.After(move);
  if (after.IsOver() || after.HasFinished(position.turn()))
    return IsFinish(position, {move}) ? std::optional(1) : std::nullopt;
  after.SetTurn(position.turn());
  const int width = static_cast<int>(
      std::clamp<std::int64_t>(effort_.nodes / kNodesPerBeamWidth, 8, kWidestBeam));
  const auto may_go_on = [&](int /*nodes*/) { return !signals.PollStop(); };
  const Finish finish = FindFinish(after, player_.parameters().For(position.players()), width,
                                   kLongestFinish, may_go_on);
  if (finish.moves.empty()) return std::nullopt;
  return 1 + static_cast<int>(finish.moves.size());
}

}  // namespace starhop::coach
