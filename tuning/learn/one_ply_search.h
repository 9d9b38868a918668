// The cheapest teacher for self-play. It follows a game move by move, and needs no graph or table.
#pragma once

#include <optional>

#include "search/eval/evaluator.h"
#include "tuning/learn/shard.h"

namespace starhop {

// Evaluates the moves that the policy ranks first. With nodes to spare, it then plays on from the
// best few for a round (a rollout), and judges them mostly by where that leads.
class OnePlySearch {
 public:
  // More than this pays for a real search.
  static constexpr int kMostNodes = 99;

  OnePlySearch(const Evaluation& evaluation, int nodes);

  // `position` is the first one asked about, after the moves given to Play since.
  SearchedTurn At(const Position& position);

  void Play(Move move) { evaluator_->Play(move); }

 private:
  static constexpr int kMostWidth = 32;

  struct Choice {
    Move move;
    int score;  // The mover's
    bool ends_game;
    BySeat<int> standings;
  };

  // Writes up to `width` moves, the best first, and returns how many.
  int Choose(Heading heading, int width, std::span<Choice> choices);
  BySeat<int> RollOut(int plies, const BySeat<int>& standings);

  const Evaluation& evaluation_;
  int width_;
  int rollouts_;
  std::size_t finished_ = 0;  // Seats, at the evaluator's root
  std::optional<Evaluator> evaluator_;
};

Standings AgainstSeatA(const BySeat<int>& values, int players);

}  // namespace starhop
