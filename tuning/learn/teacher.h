#pragma once

#include "search/eval/evaluator.h"
#include "tuning/learn/shard.h"

namespace starhop {

// Chooses and labels the moves of a self-play game: for one seat, or for all of them.
class Teacher {
 public:
  virtual ~Teacher() = default;

  // `position` is the first one asked about, after the moves given to Play since.
  virtual SearchedTurn At(const Position& position) = 0;

  // For every move of the game.
  virtual void Play(Move move) = 0;
};

// The evaluation after `move`, as a label.
inline Standings LabelAfter(Evaluator& evaluator, Move move) {
  evaluator.Play(move);
  const BySeat<int> standings = evaluator.Standings();
  evaluator.Undo(move);
  return AgainstSeatA(standings, evaluator.position().players());
}

}  // namespace starhop
