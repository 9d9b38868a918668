#include <algorithm>

#include "engine/text.h"
#include "gui/server/model/ruling.h"
#include "gui/server/model/secret.h"
#include "gui/server/model/words.h"

namespace starhop::gui {

absl::Status Ruling::InRoom() {
  using enum Request::Type;
  switch (request_.type) {
    case kMove:
      return PlayMove();
    case kResign:
      return Resign();
    case kSit:
      return Sit();
    case kStand:
      return Stand();
    case kStart:
      return Start();
    case kAllow:
      return Allow();
    case kSeat:
      return ChangeRoomSeat();
    case kReclaim:
      return Reclaim();
    case kTakeback:
      return OfferTakeback();
    case kRematch:
      return OfferRematch();
    case kAnswer:
      return Answer(request_.yes);
    default:
      return Invalid(NameIn(Request::kTypeNames, request_.type), " is only for local games");
  }
}

absl::Status Ruling::Sit() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  std::vector<Chair>& chairs = game_.chairs;
  const auto open = std::ranges::find_if(chairs, [](auto& one) { return one.player.is_open(); });
  const Seat seat = request_.seat.value_or(own_.value_or(open - chairs.begin()));
  if (seat == game_.players()) return Invalid("every seat is taken");
  if (seat != own_ && !chairs[seat].player.is_open()) return Invalid("that seat is taken");

  const bool adopted = game_.adopts_host && std::ranges::none_of(chairs, &Chair::host);
  const bool host = adopted || IsHost(game_, caller_);
  if (own_) {
    chairs[*own_] = {};
  } else {
    caller_.secret = NewSecret();
  }
  chairs[seat] = {Player::Person(request_.name), caller_.secret, host};
  return absl::OkStatus();
}

absl::Status Ruling::Stand() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  game_.chairs[*own_] = {};
  return absl::OkStatus();
}

absl::Status Ruling::Start() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  if (std::ranges::any_of(game_.chairs, [](auto& chair) { return chair.player.is_open(); })) {
    return Invalid("a seat is still open; wait for somebody, or give it to a bot");
  }
  game_.Start();
  return absl::OkStatus();
}

absl::Status Ruling::Allow() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  if (game_.started && game_.allows_assist != request_.yes) {
    sequel_.notice =
        absl::StrCat("The host has turned Teach me and analysis ", request_.yes ? "on." : "off.");
  }
  game_.allows_assist = request_.yes;
  return absl::OkStatus();
}

absl::Status Ruling::ChangeRoomSeat() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  const Seat seat = *request_.seat;
  Chair& chair = game_.chairs[seat];
  if (request_.player.is_person()) return Invalid("people take their own seats in a room");
  if (!game_.started) {
    chair = {request_.player};
    return absl::OkStatus();
  }
  if (!request_.player.is_engine() || !chair.player.is_person()) {
    return Invalid("once the game has started, a person's seat can be handed to a bot, no more");
  }
  if (present_[seat] && seat != own_) {
    return absl::PermissionDeniedError(Addressed(game_, seat) + " is still at the table");
  }
  chair.stand_in = request_.player;
  sequel_.notice =
      absl::StrCat(EngineName(request_.player), " stands in for ", Addressed(game_, seat), ".");
  if (game_.offer) CountConsent(seat);
  return absl::OkStatus();
}

absl::Status Ruling::Reclaim() {
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (!game_.chairs[*own_].stand_in) return Invalid("no bot is standing in for you");
  game_.chairs[*own_].stand_in.reset();
  sequel_.notice = Does(game_, *own_, "take") + " the seat back.";
  return absl::OkStatus();
}

absl::Status Ruling::OfferTakeback() {
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  if (!game_.PlayerAt(*own_).is_person()) {
    return absl::PermissionDeniedError("a bot is playing this seat");
  }
  if (game_.offer) return Invalid("another offer is waiting for an answer");
  for (int ply = game_.ply - 1; ply >= 0; --ply) {
    if (game_.MoverAt(ply) != *own_ || game_.line.moves[ply].move.is_pass()) continue;
    Propose(Offer::Kind::kTakeback, ply);
    return absl::OkStatus();
  }
  return Invalid("you have no move to take back");
}

absl::Status Ruling::OfferRematch() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kOver));
  if (!game_.rematch.empty()) return Invalid("the rematch has already begun");
  if (std::ranges::all_of(game_.chairs, [](auto& chair) { return chair.player.is_engine(); })) {
    sequel_.rematch = true;
    return NeedHost();
  }
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (game_.offer) return Answer(true);
  Propose(Offer::Kind::kRematch, 0);
  return absl::OkStatus();
}

absl::Status Ruling::Answer(bool accept) {
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (!game_.offer) return absl::AbortedError("there is no offer to answer");
  if (accept) {
    CountConsent(*own_);
    return absl::OkStatus();
  }
  const Offer& offer = *game_.offer;
  if (own_ != offer.by && std::ranges::count(offer.waiting, *own_) == 0) {
    return absl::PermissionDeniedError("the offer is not waiting for your answer");
  }
  sequel_.notice =
      absl::StrCat(Does(game_, *own_, own_ == offer.by ? "withdraw" : "decline"),
                   offer.kind == Offer::Kind::kRematch ? " the rematch." : " the take-back.");
  game_.offer.reset();
  return absl::OkStatus();
}

void Ruling::Propose(Offer::Kind kind, int ply) {
  game_.offer = Offer{kind, *own_, ply};
  for (Seat seat = 0; seat < game_.players(); ++seat) {
    const Chair& chair = game_.chairs[seat];
    const bool plays_on = kind == Offer::Kind::kRematch || !chair.exit;
    if (chair.player.is_person() && !chair.stand_in && plays_on) {
      game_.offer->waiting.push_back(seat);
    }
  }
  CountConsent(*own_);
}

void Ruling::CountConsent(Seat seat) {
  std::erase(game_.offer->waiting, seat);
  if (!game_.offer->waiting.empty()) return;
  const Offer agreed = *std::exchange(game_.offer, std::nullopt);
  if (agreed.kind == Offer::Kind::kRematch) {
    sequel_.rematch = true;
  } else {
    game_.line.moves.resize(agreed.ply);
    game_.GoTo(agreed.ply);
    sequel_.notice = Does(game_, agreed.by, "take") + " back a move.";
  }
}

}  // namespace starhop::gui
