// The games from which a network with roles learns.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "engine/random.h"
#include "tuning/learn/game_follower.h"
#include "tuning/learn/teacher.h"

namespace starhop {

// A network that meets only itself learns to count on its own habits in its rivals. So here it has
// one seat, and each rival is drawn from itself, the levels' network and the classical evaluation.
// Every label is its own evaluation after the move that was chosen.
class League : public Teacher {
 public:
  // The evaluation outlives the teacher.
  using MakeTeacher = std::function<std::unique_ptr<Teacher>(const Evaluation&)>;

  League(const Position& start, const Evaluation& evaluation, Seat own, const MakeTeacher& make,
         Random& random);

  SearchedTurn At(const Position& position) override;
  void Play(Move move) override;

 private:
  Evaluation levels_;
  Evaluation classical_;
  GameFollower labeller_;
  std::vector<std::unique_ptr<Teacher>> seats_;
};

}  // namespace starhop
