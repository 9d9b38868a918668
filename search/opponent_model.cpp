#include "search/opponent_model.h"

#include <algorithm>
#include <optional>
#include <span>

#include "engine/movegen.h"
#include "search/fixed_math.h"

namespace starhop {
namespace {

constexpr int kMovesCompared = 8;
constexpr int kTemperature = 20;  // In centimoves
constexpr int kMostRegret = 100;  // A blunder says no more than a poor move

// What another evaluation must win by, so that a few odd moves do not decide.
constexpr int kLeastEvidence = kFixedOne / 2;

// Old moves fade by this fraction a round, since a seat can change hands.
constexpr int kFading = 32;

// Each seat has moved at most once, so its marbles show its move.
std::optional<std::vector<Move>> MovesBetween(Position from, const Position& to) {
  if (to.ply() - from.ply() > from.players()) return std::nullopt;
  std::vector<Move> moves;
  while (from.ply() < to.ply() && !from.IsOver()) {
    const Seat mover = from.turn();
    const auto is_played = [&](Move move) {
      return move.is_pass() || (to.SeatAt(move.from()) != mover && to.SeatAt(move.to()) == mover);
    };
    const std::vector<Move> legal = LegalMoves(from);
    const auto played = std::ranges::find_if(legal, is_played);
    if (played == legal.end()) return std::nullopt;
    moves.push_back(*played);
    from.Play(*played);
  }
  return from.key() == to.key() ? std::optional(moves) : std::nullopt;
}

int LeadAfter(Evaluator& evaluator, Move move) {
  const Seat mover = evaluator.position().turn();
  evaluator.Play(move);
  const int lead = evaluator.LeadOf(mover, evaluator.Standings());
  evaluator.Undo(move);
  return lead;
}

// Minus the logarithm of the move's likelihood, times kFixedOne, if the mover chose by a softmax
// over this evaluation's leads.
int SurpriseAt(Evaluator& evaluator, Move played) {
  const int lead = LeadAfter(evaluator, played);
  std::array<int, kMovesCompared + 1> leads = {lead};
  std::size_t count = 1;
  RankedBuffer ranked;
  ForBestRanked(ranked, evaluator.ListRanked(Heading::kAny, ranked), kMovesCompared, kInfinity,
                [&](Move move) {
                  if (move != played) leads[count++] = LeadAfter(evaluator, move);
                });
  const int best = std::ranges::max(std::span(leads).first(count));
  const Decay likelihood(kTemperature);
  int total = 0;
  for (const int other : std::span(leads).first(count)) total += likelihood(best - other);
  return std::min(best - lead, kMostRegret) * kFixedOne / kTemperature +
         FixedLog(std::min(total, kMostFixedLogOf));
}

}  // namespace

OpponentModel::OpponentModel(const Position& position, const Evaluation& own, const Network* other)
    : own_(own), other_(other) {
  Parameters parameters = own.parameters();
  parameters.rival_blend = parameters.modelled_rival_blend;
  candidates_.emplace_back(position, parameters);
  if (other != nullptr && other != own.network())
    candidates_.emplace_back(position, parameters, other);
}

SeatEvaluations OpponentModel::Update(const Position& position) {
  while (!turns_.empty() && turns_.back().position.ply() >= position.ply()) turns_.pop_back();
  turns_.push_back(turns_.empty() ? Turn{position} : Advance(turns_.back(), position));
  Turn& turn = turns_.back();
  turn.is_own[position.turn()] = true;

  std::vector<Seat> rivals;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    if (!turn.is_own[seat]) rivals.push_back(seat);
  }
  SeatEvaluations chosen = AllUsing(own_);
  for (const Seat seat : rivals) {
    int most = kLeastEvidence;
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      // Rivals are often alike, so their mean counts as much as this one's own moves.
      int total = 0;
      for (const Seat rival : rivals) total += turn.evidence[rival][i];
      const int evidence = turn.evidence[seat][i] + total / static_cast<int>(rivals.size());
      if (evidence > most) chosen[seat] = &candidates_[i];
      most = std::max(most, evidence);
    }
  }
  return chosen;
}

OpponentModel::Turn OpponentModel::Advance(const Turn& before, const Position& position) const {
  const std::optional<std::vector<Move>> moves = MovesBetween(before.position, position);
  if (!moves) return {position};
  Turn turn{position, before.evidence, before.is_own};
  Evaluator own(own_, before.position);
  std::vector<Evaluator> others;
  others.reserve(candidates_.size());
  for (const Evaluation& other : candidates_) others.emplace_back(other, before.position);
  for (const Move move : *moves) {
    if (const Seat mover = own.position().turn(); !turn.is_own[mover]) {
      const int surprise = SurpriseAt(own, move);
      for (std::size_t i = 0; i < others.size(); ++i) {
        int& evidence = turn.evidence[mover][i];
        evidence += surprise - SurpriseAt(others[i], move) - evidence / kFading;
      }
    }
    own.Play(move);
    for (Evaluator& other : others) other.Play(move);
  }
  return turn;
}

}  // namespace starhop
