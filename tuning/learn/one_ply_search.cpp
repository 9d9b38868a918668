#include "tuning/learn/one_ply_search.h"

namespace starhop {
namespace {

constexpr int kRankMargin = 450;  // A move that the policy ranks further behind is seldom the best

}  // namespace

SearchedTurn OnePlySearch::At(const Position& position) {
  follower_.BeginTurn(position);
  Evaluator& evaluator = follower_.evaluator();
  const Seat mover = position.turn();
  RankedBuffer ranked;
  const int count = evaluator.ListRanked(Heading::kAny, ranked);

  RankedMove best = kNoRankedMove;
  std::optional<Standings> label;
  ForBestRanked(ranked, count, width_, kRankMargin, [&](Move move) {
    evaluator.Play(move);
    const BySeat<int> standings = evaluator.Standings();
    const bool ends_game = evaluator.position().IsOver();
    const int result = evaluator.position().SideHasFinished(mover) ? kWin : -kWin;
    const RankedMove scored = Ranked(move, ends_game ? result : evaluator.LeadOf(mover, standings));
    evaluator.Undo(move);
    if (scored > best) {
      best = scored;
      label = ends_game ? std::nullopt : std::optional(AgainstSeatA(standings, position.players()));
    }
  });
  return {MoveOf(best), MoveOf(best), label};
}

}  // namespace starhop
