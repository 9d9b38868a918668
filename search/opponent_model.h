// Learning how the rivals play from the moves that they have made.
#pragma once

#include <array>
#include <vector>

#include "search/eval/seat_evaluators.h"

namespace starhop {

// Finds which of a few evaluations best foretells each rival's moves. It works those moves out from
// one searched position and the next, so a caller need give no history.
class OpponentModel {
 public:
  // For the rules of `position`. It chooses among `own`, which must outlive this, the classical
  // evaluation, and `other` unless that is null.
  OpponentModel(const Position& position, const Evaluation& own, const Network* other);

  // Takes `position` as the game's latest. One that does not follow from an earlier one, within a
  // round, starts a new game. The mover gets `own`, as does any seat that was the mover before.
  SeatEvaluations Update(const Position& position);

  void Forget() { turns_.clear(); }

  const Network* other() const { return other_; }

 private:
  // By how much each of `candidates_` has foretold a seat's moves better than `own_`: the logarithm
  // of the ratio of their likelihoods, times kFixedOne.
  using Evidence = std::array<int, 2>;

  // A searched position, and all that was known by then.
  struct Turn {
    Position position;
    BySeat<Evidence> evidence{};
    BySeat<bool> is_own{};
  };

  Turn Advance(const Turn& before, const Position& position) const;

  const Evaluation& own_;
  const Network* other_;
  std::vector<Evaluation> candidates_;
  // The earlier ones serve after a take-back, or pondering on a move that was not played.
  std::vector<Turn> turns_;
};

}  // namespace starhop
