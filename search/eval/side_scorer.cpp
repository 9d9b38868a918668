#include "search/eval/side_scorer.h"

#include <algorithm>
#include <cstdlib>
#include <limits>

#include "search/score.h"

namespace starhop {
namespace {

// A rival further off than this is seldom passed or caught, so the rest of the gap counts half.
constexpr int kWithinReach = 300;

constexpr int kStrandedPartnerCost = 1500;

int Softened(int gap) { return (gap + std::clamp(gap, -kWithinReach, kWithinReach)) / 2; }

// Its marbles never move again, so one in a partner's target means that the team cannot finish.
bool StrandsPartner(const Position& position, Seat seat) {
  const Rules& rules = position.rules();
  for (Seat partner = rules.SideOf(seat); partner < rules.players; partner += rules.sides()) {
    const auto is_in = [&](Hole hole) { return position.map(partner).target.Has(hole); };
    if (partner != seat && std::ranges::any_of(position.marbles(seat), is_in)) return true;
  }
  return false;
}

}  // namespace

bool ShutsPartnerIn(const Position& position, Seat seat) {
  const Rules& rules = position.rules();
  const SeatMap& map = position.map(seat);
  if (rules.teams == Teams::kNone || rules.target_lock == TargetLock::kOff ||
      !position.occupied().Covers(map.target))
    return false;
  // From the other two rows it can step or jump out.
  const auto is_deep = [&](Hole hole) { return map.distance[hole] < 2; };
  for (Seat partner = rules.SideOf(seat); partner < rules.players; partner += rules.sides()) {
    if (partner != seat && std::ranges::any_of(position.marbles(partner), is_deep)) return true;
  }
  return false;
}

int FinishCredit(const Position& position, Seat seat, const Parameters& parameters) {
  if (!position.HasFinished(seat))
    return ShutsPartnerIn(position, seat) ? -kStrandedPartnerCost : 0;
  const int rounds = std::clamp(position.PliesSinceFinish(seat) / position.players(), 0, 100);
  return StrandsPartner(position, seat) ? -kStrandedPartnerCost
                                        : parameters.finish_bonus + 100 * rounds;
}

SideScorer::SideScorer(const Position& root, const Parameters& parameters, int rival_blend)
    : parameters_(parameters),
      rules_(root.rules()),
      root_side_(root.side()),
      rival_blend_(rival_blend),
      partner_weight_(parameters.partner_blend),
      rival_weight_(rival_blend) {
  for (Seat seat = 0; seat < rules_.players; ++seat) {
    const bool is_out = root.SideHasFinished(seat);
    if (!root.HasFinished(seat) || is_out) counted_seats_ |= 1 << seat;
    if (seat >= rules_.sides() || (is_out && rules_.has_later_places() && !root.IsOver())) continue;
    racing_sides_ |= 1 << seat;
    ++racing_count_;
  }
}

// A side finishes with its slowest seat, so that one counts most.
BySeat<int> SideScorer::SideStandings(const BySeat<int>& standings) const {
  const int count = rules_.sides();
  BySeat<int> own = standings;
  // To finish in the same round is to finish together.
  for (Seat seat = 0; rules_.play_on == PlayOn::kRound && seat < rules_.players; ++seat) {
    own[seat] += 100 * seat / rules_.players;
  }
  if (rules_.teams == Teams::kNone) return own;
  BySeat<int> sides{};
  for (Seat side = 0; side < count; ++side) {
    int slowest = std::numeric_limits<int>::max();
    for (Seat seat = side; seat < rules_.players; seat += count) {
      if ((counted_seats_ >> seat & 1) != 0) slowest = std::min(slowest, own[seat]);
    }
    int weights = 0;
    for (Seat seat = side; seat < rules_.players; seat += count) {
      if ((counted_seats_ >> seat & 1) != 0) weights += partner_weight_(own[seat] - slowest);
    }
    sides[side] = slowest - FixedLog(weights) * parameters_.partner_blend / kFixedOne;
  }
  return sides;
}

int SideScorer::LeadOfSide(Seat side, const BySeat<int>& sides, bool for_places) const {
  const int rivals = racing_count_ - (IsRacing(side) ? 1 : 0);
  int best = std::numeric_limits<int>::min();
  int gaps = 0;
  for (Seat rival = 0; rival < rules_.sides(); ++rival) {
    if (rival == side || !IsRacing(rival)) continue;
    best = std::max(best, sides[rival]);
    gaps += Softened(sides[side] - sides[rival]);
  }
  int lead = sides[side] - best;
  if (rivals > 1) {
    int weights = 0;
    for (Seat rival = 0; rival < rules_.sides(); ++rival) {
      if (rival != side && IsRacing(rival)) weights += rival_weight_(best - sides[rival]);
    }
    lead -= (FixedLog(weights) - FixedLog(rivals * kFixedOne)) * rival_blend_ / kFixedOne;
    if (for_places && rules_.has_later_places())
      lead += (gaps / rivals - lead) * parameters_.place_weight / 100;
  }
  return std::clamp(lead, -kMaxLead, kMaxLead);
}

int SideScorer::LeadOf(Seat seat, const BySeat<int>& standings) const {
  return LeadOfSide(rules_.SideOf(seat), SideStandings(standings), /*for_places=*/true);
}

BySeat<int> SideScorer::Leads(const BySeat<int>& standings, bool for_places) const {
  const BySeat<int> sides = SideStandings(standings);
  BySeat<int> leads{};
  for (Seat seat = 0; seat < rules_.players; ++seat) {
    leads[seat] =
        seat < rules_.sides() ? LeadOfSide(seat, sides, for_places) : leads[rules_.SideOf(seat)];
  }
  return leads;
}

std::optional<Seat> SideScorer::Winner(const Position& position) const {
  if (!rules_.has_later_places()) return position.outcome()->winner;
  const Places places = position.places();
  const int best_left = 1 + rules_.sides() - racing_count_;
  const auto sides = std::span(places).first(rules_.sides());
  if (std::ranges::count(sides, best_left) != 1) return std::nullopt;
  const auto winner = static_cast<Seat>(std::ranges::find(sides, best_left) - sides.begin());
  return winner == root_side_ || racing_count_ == 2 ? std::optional(winner) : std::nullopt;
}

BySeat<int> SideScorer::FinalLeads(const Position& position, const BySeat<int>& standings) const {
  const Places places = position.places();
  const int sides = rules_.sides();
  const auto firsts = static_cast<int>(std::count(places.begin(), places.begin() + sides, 1));
  const int bonus = parameters_.result_bonus;
  BySeat<int> leads = Leads(standings);
  for (Seat seat = 0; seat < rules_.players; ++seat) {
    if (rules_.has_later_places()) {
      // Never below the lead, or a side would put off taking a poor place.
      if (places[seat] != 0)
        leads[seat] += bonus * (sides - places[seat]) / std::max(racing_count_ - 1, 1);
    } else if (places[seat] == 1) {
      leads[seat] = bonus * (sides - firsts) / (firsts * (sides - 1));
    } else {
      leads[seat] = std::min(leads[seat], 0) - bonus;
    }
    leads[seat] = std::clamp(leads[seat], -kMaxLead, kMaxLead);
  }
  return leads;
}

}  // namespace starhop
