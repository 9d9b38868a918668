#include "search/race/race.h"

#include <algorithm>

#include "engine/movegen.h"
#include "search/race/finish.h"
#include "search/score.h"

namespace starhop {
namespace {

constexpr int kLongestRace = 40;
constexpr int kNodesPerWidth = 400;
constexpr int kNarrowest = 16;
constexpr int kWidest = 1 << 14;  // Some 7 MiB in the longest race

}  // namespace

bool HasClearRun(const Position& position) {
  // At our limit distance decides, which the shortest finish may not serve.
  const bool is_near_limit = position.PliesLeft() < kLongestRace * position.players();
  if ((is_near_limit && !position.ccp_draws()) || position.HasFinished(position.turn()))
    return false;
  const ByHole<std::uint8_t>& distance = position.map(position.turn()).distance;
  const auto steps = [&](Hole hole) { return distance[hole]; };
  const int rearmost = steps(std::ranges::max(position.marbles(position.turn()), {}, steps));
  for (Seat seat = 0; seat < position.players(); ++seat) {
    const int nearest = steps(std::ranges::min(position.marbles(seat), {}, steps));
    if (seat != position.turn() && !position.HasFinished(seat) && nearest <= rearmost + 1)
      return false;
  }
  return true;
}

std::optional<Move> Race::BestMove(const Position& position, const Parameters& parameters,
                                   Budget& budget) {
  if (!plan_.empty() && !IsFinish(position, plan_)) plan_.erase(plan_.begin());
  if (!IsFinish(position, plan_)) plan_.clear();

  const auto count = [&](int nodes) {
    return budget.Spend(nodes) > 0 && !budget.HasSpent(parameters.race_share);
  };
  // A depth or node limit must bound this work as well.
  for (int width = kNarrowest, depth = 4; width <= kWidest; width *= 4, depth += 3) {
    const bool allowed = budget.AllowsDepth(depth) && budget.AllowsNodes(kNodesPerWidth * width);
    if (!allowed || !count(0)) break;
    const int bound = plan_.empty() ? kLongestRace : static_cast<int>(plan_.size());
    Finish finish = FindFinish(position, parameters, width, bound, count);
    if (!finish.moves.empty()) plan_ = std::move(finish.moves);
    if (finish.exhaustive) break;
  }
  return plan_.empty() ? std::nullopt : std::optional(plan_.front());
}

Move MoveTowardsHome(const Position& position, const Parameters& parameters) {
  const Finish finish = FindFinish(position, parameters, kNarrowest, kLongestRace);
  const auto gain = [&](Move move) { return DistanceGained(position, move); };
  if (!finish.moves.empty() && gain(finish.moves[0]) > 0) return finish.moves[0];
  return std::ranges::max(LegalMoves(position), {}, gain);
}

void KeepRacingIfLost(const Position& position, const Parameters& parameters, Line& line) {
  const bool looks_lost = line.centimoves < 0 && StandsForResult(line.centimoves);
  if (!looks_lost || line.mate_plies || DistanceGained(position, line.moves[0]) > 0) return;
  const Move move = MoveTowardsHome(position, parameters);
  if (move != line.moves[0] && !position.After(move).IsOver()) line.moves = {move};
}

}  // namespace starhop
