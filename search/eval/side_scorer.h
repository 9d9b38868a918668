// Leads and results with teams, or where play goes on after a finish.
#pragma once

#include <cstdint>
#include <optional>

#include "engine/position.h"
#include "search/fixed_math.h"
#include "search/parameters.h"

namespace starhop {

// Whether a seat's target is full, with a partner's marble too deep in it ever to leave.
bool ShutsPartnerIn(const Position& position, Seat seat);

// A standing says how soon a seat finishes. A finished seat's marbles stay still, so this much is
// added to its standing, which then goes on saying when it finished. It is a large cost instead if
// the seat has left its team no way to finish.
int FinishCredit(const Position& position, Seat seat, const Parameters& parameters);

// For one search. Whoever had finished at its root is out of the race, and is left out.
class SideScorer {
 public:
  SideScorer(const Position& root, const Parameters& parameters, int rival_blend);

  // Each seat gets its side's lead. Not `for_places`, it is a lead in the race for first place.
  BySeat<int> Leads(const BySeat<int>& standings, bool for_places = true) const;
  int LeadOf(Seat seat, const BySeat<int>& standings) const;

  // Whether nothing that follows can change the place of the root's side.
  bool IsSettled(const Position& position) const {
    return position.IsOver() || (rules_.has_later_places() && position.SideHasFinished(root_side_));
  }

  // In a settled position, the side that has taken the best place left, if that decides the search:
  // where the root's side plays on for a later place, a rival's finish does not.
  std::optional<Seat> Winner(const Position& position) const;

  // For a settled position with no winner.
  BySeat<int> FinalLeads(const Position& position, const BySeat<int>& standings) const;

 private:
  bool IsRacing(Seat side) const { return (racing_sides_ >> side & 1) != 0; }
  BySeat<int> SideStandings(const BySeat<int>& standings) const;
  int LeadOfSide(Seat side, const BySeat<int>& sides, bool for_places) const;

  const Parameters& parameters_;
  Rules rules_;
  Seat root_side_;
  std::uint8_t counted_seats_ = 0;
  std::uint8_t racing_sides_ = 0;
  int racing_count_ = 0;
  int rival_blend_;
  Decay partner_weight_, rival_weight_;
};

}  // namespace starhop
