// The cheapest teacher for self-play. It follows a game move by move, and needs no graph or table.
#pragma once

#include "tuning/learn/game_follower.h"
#include "tuning/learn/teacher.h"

namespace starhop {

// Plays the best of the moves that the policy ranks first.
class OnePlySearch : public Teacher {
 public:
  static constexpr int kMostNodes = 32;

  OnePlySearch(const Evaluation& evaluation, int nodes) : follower_(evaluation), width_(nodes) {}

  SearchedTurn At(const Position& position) override;

  void Play(Move move) override { follower_.Play(move); }

 private:
  GameFollower follower_;
  int width_;
};

}  // namespace starhop
