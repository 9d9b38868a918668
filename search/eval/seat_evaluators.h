#pragma once

#include <cstdint>
#include <vector>

#include "search/eval/evaluator.h"

namespace starhop {

// The evaluation by which each seat is taken to choose its moves.
using SeatEvaluations = BySeat<const Evaluation*>;

inline SeatEvaluations AllUsing(const Evaluation& evaluation) {
  SeatEvaluations all;
  all.fill(&evaluation);
  return all;
}

// As Evaluation::SaltAt, but searches that expect different play of a rival do not mix either.
std::uint64_t SaltAt(const SeatEvaluations& evaluations, const Position& root);

// One position, followed with each seat's evaluation. Seats that have the same one share the work.
class SeatEvaluators {
 public:
  SeatEvaluators(const SeatEvaluations& evaluations, const Position& root);

  // That of the seat that moves at the root.
  Evaluator& own() { return evaluators_.front(); }
  Evaluator& of_mover() { return evaluators_[index_[own().position().turn()]]; }
  bool MoverUsesOwn() { return &of_mover() == &own(); }

  void Play(Move move) {
    for (Evaluator& evaluator : evaluators_) evaluator.Play(move);
  }

  void Undo(Move move) {
    for (Evaluator& evaluator : evaluators_) evaluator.Undo(move);
  }

  void CatchUp() {
    for (Evaluator& evaluator : evaluators_) evaluator.CatchUp();
  }

  // Each seat's lead as that seat would judge it.
  BySeat<int> Leads();

  // The same after `move`, for which `own()` has already given these `standings`.
  BySeat<int> LeadsAfter(Move move, const BySeat<int>& standings);

 private:
  // Replaces the leads of the seats that use this evaluator.
  void Rejudge(Evaluator& evaluator, BySeat<int>& leads);

  std::vector<Evaluator> evaluators_;
  BySeat<std::uint8_t> index_{};
};

}  // namespace starhop
