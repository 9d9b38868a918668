#include "gui/session/model/offers.h"

#include <algorithm>
#include <utility>

#include "gui/session/model/words.h"

namespace starhop::gui {

Offer NewOffer(const Game& game, const Presence& presence, Offer::Kind kind, Seat by, int ply) {
  Offer offer{kind, by, ply};
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const SeatState& state = game.seats[seat];
    // Having a stand-in costs somebody who is back no say in how the game ends, or in the next.
    const bool has_say =
        !state.stand_in || (presence.present[seat] && kind != Offer::Kind::kTakeback);
    const bool plays_on = kind == Offer::Kind::kRematch || !game.ExitOf(seat);
    const bool is_first_held = game.HeldWith(seat).front() == seat;
    if (seat != by && is_first_held && state.player.is_person() && has_say && plays_on) {
      offer.waiting.push_back(seat);
    }
  }
  return offer;
}

bool IsAgreed(const Game& game, const Presence& presence) {
  if (!game.offer) return false;
  const Offer& offer = *game.offer;
  if (offer.waiting.empty()) return true;
  return offer.kind != Offer::Kind::kTakeback && std::ranges::count(presence.present, true) > 0 &&
         std::ranges::all_of(offer.waiting, [&](Seat seat) { return presence.gone[seat]; });
}

RequestEffects CarryOutOffer(Game& game) {
  const Offer agreed = *std::exchange(game.offer, std::nullopt);
  if (agreed.kind == Offer::Kind::kRematch) return {.rematch = true};
  if (agreed.kind == Offer::Kind::kEnd) {
    game.ended_early = true;
    return {};
  }
  game.line.moves.resize(agreed.ply);
  game.GoTo(agreed.ply);
  return {"The last move by " + Sentence::Naming(agreed.by) + " is undone."};
}

std::string OfferName(Offer::Kind kind) {
  if (kind == Offer::Kind::kRematch) return "the rematch";
  return kind == Offer::Kind::kEnd ? "the offer to end early" : "the undo";
}

}  // namespace starhop::gui
