#include "tuning/learn/league.h"

#include <array>

#include "search/eval/network_library.h"

namespace starhop {

League::League(const Position& start, const Evaluation& evaluation, Seat own,
               const MakeTeacher& make, Random& random)
    : levels_(start, evaluation.parameters(),
              NetworkLibrary().ForLevels(start.rules(), EvalKind::kAuto)),
      classical_(start, evaluation.parameters()),
      labeller_(evaluation, own) {
  const std::array<const Evaluation*, 5> pool = {&evaluation, &evaluation, &levels_, &levels_,
                                                 &classical_};
  const auto draw = [&] { return pool[random.Below(pool.size())]; };
  // Copies predict each other, which makes them harder to beat than a mixed table.
  const Evaluation* all_rivals = random.Below(3) > 0 ? draw() : nullptr;
  for (Seat seat = 0; seat < start.players(); ++seat) {
    seats_.push_back(make(seat == own             ? evaluation
                          : all_rivals != nullptr ? *all_rivals
                                                  : *draw()));
  }
}

SearchedTurn League::At(const Position& position) {
  SearchedTurn turn = seats_[position.turn()]->At(position);
  labeller_.BeginTurn(position);
  // The teacher's own label is from its seat and its network, so it would not fit the others.
  if (turn.standings) turn.standings = LabelAfter(labeller_.evaluator(), turn.best);
  return turn;
}

void League::Play(Move move) {
  labeller_.Play(move);
  for (const std::unique_ptr<Teacher>& seat : seats_) seat->Play(move);
}

}  // namespace starhop
