// A room's offers: who is asked, and what follows once they agree.
#pragma once

#include "gui/session/model/referee.h"

namespace starhop::gui {

// Asks every other person whom it concerns, each by their first seat.
Offer NewOffer(const Game& game, const Presence& presence, Offer::Kind kind, Seat by, int ply);

// Whether there is an offer with nobody left to wait for. Only an undo, which takes moves away from
// others, waits for people who are gone.
bool IsAgreed(const Game& game, const Presence& presence);

RequestEffects CarryOutOffer(Game& game);

// "the rematch", and so on.
std::string OfferName(Offer::Kind kind);

}  // namespace starhop::gui
