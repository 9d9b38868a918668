#include "search/levels/candidates.h"

#include <algorithm>
#include <cstdlib>

#include "engine/movegen.h"
#include "engine/route.h"
#include "search/race/finish.h"

namespace starhop {
namespace {

// How bare progress strikes a beginner, in centimoves: rear marbles appeal only a little more.
constexpr int kStepAppeal = 45;
constexpr int kRearAppeal = 3;

// With fewer nodes a search cannot be trusted to know why it steps outwards, or why it steps back
// and how to finish.
constexpr int kNodesToSidestep = 300;
constexpr int kNodesToPlan = 5000;
constexpr int kLastSteps = 6;
constexpr int kFinishWidth = 24;
constexpr int kLongestFinish = 40;

// These rounds are played on first impressions, so that games vary at every level.
constexpr int kCasualRounds = 2;
constexpr int kCasualNoise = 45;

// Leaves `moves` alone if none would be left. Returns whether any was wanted.
template <class Wanted>
bool KeepIfAny(std::vector<Move>& moves, Wanted wanted) {
  if (std::ranges::none_of(moves, wanted)) return false;
  std::erase_if(moves, [&](Move move) { return !wanted(move); });
  return true;
}

// Per mille. It never grows along a route, so whoever sees a chain also sees its first hops.
int Visibility(const Position& position, Move move, const Skill& skill) {
  if (IsStep(move)) return 1000;
  const ByHole<std::uint8_t>& rows_left = position.map(position.turn()).rows_left;
  const Route route = ShortestRoute(position, move);
  int visibility = skill.jump_sight;
  Axial before;
  for (std::size_t hop = 1; hop < route.size(); ++hop) {
    const Axial leap = PlaceOf(route[hop]) - PlaceOf(route[hop - 1]);
    const bool is_odd =
        StepsBetween(leap, {}) > 2 || rows_left[route[hop]] > rows_left[route[hop - 1]];
    if (hop > 1) visibility = visibility * skill.hop_sight / 1000;
    if (hop > 1 && leap != before) visibility = visibility * skill.turn_sight / 1000;
    if (is_odd) visibility = visibility * skill.turn_sight / 1000;
    before = leap;
  }
  return visibility;
}

void Overlook(const Position& position, const Skill& skill, Random& random,
              std::vector<Move>& moves) {
  const std::uint64_t seed = random.Next();
  KeepIfAny(moves, [&](Move move) {
    return Visibility(position, move, skill) > Random(seed, move.from()).Below(1000);
  });
}

// A series of such moves never comes back to where it was.
bool IsOnwardOrInward(const Position& position, Move move) {
  const auto off_centre = [&](Hole hole) {
    const Axial place = PlaceOf(position.map(position.turn()).as_seen[hole]);
    return std::abs(2 * place.q + place.r);
  };
  const int gain = DistanceGained(position, move);
  return gain > 0 || (gain == 0 && off_centre(move.to()) < off_centre(move.from()));
}

// The last holes are reached by sidesteps, among which a short look ahead would wander.
bool KeepWayHome(const Position& position, const Parameters& parameters, std::vector<Move>& moves) {
  const auto gains = [&](Move move) { return DistanceGained(position, move) > 0; };
  if (position.StepsLeft(position.turn()) > kLastSteps && std::ranges::any_of(moves, gains)) {
    return false;
  }
  const Finish finish = FindFinish(position, parameters, kFinishWidth, kLongestFinish);
  return !finish.moves.empty() &&
         KeepIfAny(moves, [&](Move move) { return move == finish.moves[0]; });
}

// A partner's home is the mover's target, which cannot be filled until the partner has left it.
void KeepPartnersWayOut(const Position& position, std::vector<Move>& moves) {
  const Seat partner = (position.turn() + position.players() / 2) % position.players();
  const SeatMap& map = position.map(position.turn());
  const Hole deepest = std::ranges::min(position.marbles(partner), {}, [&](Hole hole) {
    return std::pair(map.distance[hole], hole);
  });
  if (!map.target.Has(deepest)) return;
  KeepIfAny(moves,
            [&](Move move) { return !ShutsPartnerIn(position.After(move), position.turn()); });
  KeepIfAny(moves, [&](Move move) {
    Position after = position.After(move);
    after.SetTurn(partner);
    return std::ranges::any_of(LegalMoves(after), [&](Move reply) {
      return reply.from() == deepest && DistanceGained(after, reply) > 0;
    });
  });
}

// Chance only ever favours a move forward, so it cannot cause shuffling.
int Impression(Evaluator& evaluator, Move move, const Skill& skill, Random& random) {
  const Position& position = evaluator.position();
  const int gain = DistanceGained(position, move);
  const int rear = position.map(position.turn()).distance[move.from()];
  const int progress = kStepAppeal * gain + (gain > 0 ? kRearAppeal * rear : 0);
  evaluator.Play(move);
  const int lead = evaluator.Score();
  evaluator.Undo(move);
  const int noise = gain > 0 ? random.Below(skill.noise + 1) : 0;
  return (lead * skill.insight + progress * (100 - skill.insight)) / 100 + noise;
}

}  // namespace

std::vector<Move> Candidates(const Position& position, std::vector<Move> moves,
                             const Evaluation& evaluation, Skill skill,
                             const Preferences& preferences, Random& random) {
  if (moves.size() == 1) return moves;
  if (position.round() <= kCasualRounds) {
    skill.noise = std::max(skill.noise, kCasualNoise);
    skill.breadth = 0;
  }
  if (position.MayEndNow()) {
    const auto wins = [&](Move move) {
      const Position after = position.After(move);
      if (position.rules().ends_at_first_finish())
        return after.IsOver() && after.outcome()->winner == position.turn();
      return after.SideHasFinished(position.turn()) ||
             (after.HasFinished(position.turn()) &&
              FinishCredit(after, position.turn(), evaluation.parameters()) >= 0) ||
             (after.IsOver() && after.outcome()->winner == position.side());
    };
    if (KeepIfAny(moves, wins)) return moves;
    KeepIfAny(moves, [&](Move move) {
      const Position after = position.After(move);
      return (!after.IsOver() || !after.outcome()->winner) &&
             (after.ccp_draws() || after.FinishedSides() == position.FinishedSides());
    });
  }
  if (position.rules().teams == Teams::kOpposite) KeepPartnersWayOut(position, moves);
  if (skill.nodes < kNodesToPlan) {
    if (KeepWayHome(position, evaluation.parameters(), moves)) return moves;
    KeepIfAny(moves, [&](Move move) { return DistanceGained(position, move) >= 0; });
  }
  if (skill.nodes < kNodesToSidestep) {
    KeepIfAny(moves, [&](Move move) { return IsOnwardOrInward(position, move); });
  }
  Overlook(position, skill, random, moves);

  Evaluator evaluator(evaluation, position);
  std::vector<int> impressions;
  impressions.reserve(moves.size());
  for (const Move move : moves) {
    impressions.push_back(Impression(evaluator, move, skill, random) + preferences.BonusFor(move));
  }
  const int least = std::ranges::max(impressions) - skill.breadth;
  std::vector<Move> candidates;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (impressions[i] >= least) candidates.push_back(moves[i]);
  }
  return candidates;
}

}  // namespace starhop
