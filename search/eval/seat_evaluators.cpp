#include "search/eval/seat_evaluators.h"

#include <algorithm>
#include <span>

namespace starhop {

std::uint64_t SaltAt(const SeatEvaluations& evaluations, const Position& root) {
  const Evaluation* own = evaluations[root.turn()];
  std::uint64_t salt = own->SaltAt(root);
  for (Seat seat = 0; seat < root.players(); ++seat) {
    if (evaluations[seat] == own) continue;
    const Network* network = evaluations[seat]->network();
    salt = Scramble(Scramble(salt + seat + 1) + (network == nullptr ? 0 : network->checksum));
  }
  return salt;
}

SeatEvaluators::SeatEvaluators(const SeatEvaluations& evaluations, const Position& root) {
  std::vector<const Evaluation*> distinct = {evaluations[root.turn()]};
  for (Seat seat = 0; seat < root.players(); ++seat) {
    const auto known = std::ranges::find(distinct, evaluations[seat]);
    index_[seat] = static_cast<std::uint8_t>(known - distinct.begin());
    if (known == distinct.end()) distinct.push_back(evaluations[seat]);
  }
  evaluators_.reserve(distinct.size());
  for (const Evaluation* evaluation : distinct) evaluators_.emplace_back(*evaluation, root);
}

BySeat<int> SeatEvaluators::Leads() {
  BySeat<int> leads = own().Leads();
  for (Evaluator& other : std::span(evaluators_).subspan(1)) Rejudge(other, leads);
  return leads;
}

BySeat<int> SeatEvaluators::LeadsAfter(Move move, const BySeat<int>& standings) {
  BySeat<int> leads = own().LeadsOf(standings);
  for (Evaluator& other : std::span(evaluators_).subspan(1)) {
    other.Play(move);
    Rejudge(other, leads);
    other.Undo(move);
  }
  return leads;
}

void SeatEvaluators::Rejudge(Evaluator& evaluator, BySeat<int>& leads) {
  const BySeat<int> standings = evaluator.Standings();
  for (Seat seat = 0; seat < evaluator.position().players(); ++seat) {
    if (&evaluators_[index_[seat]] == &evaluator) leads[seat] = evaluator.LeadOf(seat, standings);
  }
}

}  // namespace starhop
