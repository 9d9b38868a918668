// The cheapest teacher for self-play. It follows a game move by move, and needs no graph or table.
#pragma once

#include "tuning/learn/game_follower.h"
#include "tuning/learn/shard.h"

namespace starhop {

// Plays the best of the moves that the policy ranks first.
class OnePlySearch {
 public:
  static constexpr int kMostNodes = 32;

  OnePlySearch(const Evaluation& evaluation, int nodes) : follower_(evaluation), width_(nodes) {}

  // `position` is the first one asked about, after the moves given to Play since.
  SearchedTurn At(const Position& position);

  void Play(Move move) { follower_.evaluator().Play(move); }

 private:
  GameFollower follower_;
  int width_;
};

}  // namespace starhop
