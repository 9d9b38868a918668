#include "tuning/learn/one_ply_search.h"

#include <algorithm>
#include <array>
#include <utility>

namespace starhop {
namespace {

constexpr int kNodesPerRollout = 16;
constexpr int kRolloutWidth = 3;
constexpr int kRolloutMargin = 60;  // A move further behind the best is seldom saved by a rollout
constexpr int kRankMargin = 450;    // Nor one that the policy ranks further behind, by its value
constexpr int kRolloutPercent = 70;
constexpr int kLongestRollout = kMaxSeats + 2;

}  // namespace

OnePlySearch::OnePlySearch(const Evaluation& evaluation, int nodes)
    : evaluation_(evaluation),
      width_(std::min(nodes, kMostWidth)),
      rollouts_(nodes > kMostWidth ? 2 + (nodes - kMostWidth) / kNodesPerRollout : 0) {}

SearchedTurn OnePlySearch::At(const Position& position) {
  const bool has_news =
      std::exchange(finished_, position.finish_order().size()) != position.finish_order().size();
  if (!evaluator_ || has_news || evaluator_->ply() >= kMaxPly - kLongestRollout) {
    evaluator_.emplace(evaluation_, position);
  }
  std::array<Choice, kMostWidth> choices;
  int count = std::min(Choose(Heading::kAny, width_, choices), rollouts_);
  while (count > 0 && choices[count - 1].score < choices[0].score - kRolloutMargin) --count;
  if (count < 2 || choices[0].ends_game) count = 0;

  const int players = position.players();
  Choice* best = choices.data();
  for (Choice& choice : std::span(choices).first(count)) {
    evaluator_->Play(choice.move);
    const BySeat<int> later = RollOut(std::max(3, players), choice.standings);
    evaluator_->Undo(choice.move);
    for (Seat seat = 0; seat < players; ++seat) {
      choice.standings[seat] += (later[seat] - choice.standings[seat]) * kRolloutPercent / 100;
    }
    choice.score = evaluator_->LeadOf(position.turn(), choice.standings);
    if (choice.score > best->score) best = &choice;
  }
  if (best->ends_game) return {best->move, best->move, std::nullopt};
  return {best->move, best->move, AgainstSeatA(best->standings, players)};
}

int OnePlySearch::Choose(Heading heading, int width, std::span<Choice> choices) {
  const Position& position = evaluator_->position();
  const Seat mover = position.turn();
  RankedBuffer ranked;
  const int count = evaluator_->ListRanked(heading, ranked);

  RankedMove next = BestBelow(ranked, count, kAboveAllMoves);
  const int least_rank = RankOf(next) - kRankMargin;
  int chosen = 0;
  for (; chosen < width && RankOf(next) >= least_rank; next = BestBelow(ranked, count, next)) {
    Choice& choice = choices[chosen++];
    evaluator_->Play(choice.move = MoveOf(next));
    choice.standings = evaluator_->Standings();
    choice.score = evaluator_->LeadOf(mover, choice.standings);
    choice.ends_game = position.IsOver();
    if (choice.ends_game) choice.score = position.SideHasFinished(mover) ? kWin : -kWin;
    evaluator_->Undo(choice.move);
  }
  // By move among equals, since sorts differ between libraries.
  std::ranges::sort(choices.first(chosen), std::greater(),
                    [](const Choice& choice) { return Ranked(choice.move, choice.score); });
  return chosen;
}

// It stops short of the game's end, where a network has learned nothing.
BySeat<int> OnePlySearch::RollOut(int plies, const BySeat<int>& standings) {
  std::array<Choice, kRolloutWidth> choices;
  Choose(Heading::kOnward, kRolloutWidth, choices);
  const Choice& best = choices[0];
  if (best.ends_game) return standings;
  if (plies == 1) return best.standings;
  evaluator_->Play(best.move);
  const BySeat<int> later = RollOut(plies - 1, best.standings);
  evaluator_->Undo(best.move);
  return later;
}

Standings AgainstSeatA(const BySeat<int>& values, int players) {
  Standings standings{};
  for (Seat seat = 1; seat < players; ++seat) {
    standings[seat] =
        static_cast<std::int16_t>(std::clamp(values[seat] - values[0], -kMaxLead, kMaxLead));
  }
  return standings;
}

}  // namespace starhop
