#include <algorithm>

#include "base/text.h"
#include "gui/session/model/offers.h"
#include "gui/session/model/ruling.h"
#include "gui/session/model/secret.h"
#include "gui/session/model/undo.h"
#include "gui/session/model/words.h"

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
    case kReissue:
      return Reissue();
    case kEnd:
      return OfferEnd();
    case kPlayOut:
      return PlayOut();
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

absl::Status Ruling::Allow() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  if (game_.started && game_.allows_assist != request_.yes) {
    effects_.notice =
        absl::StrCat("The host has turned Teach me and analysis ", request_.yes ? "on." : "off.");
  }
  game_.allows_assist = request_.yes;
  return absl::OkStatus();
}

absl::Status Ruling::ChangeRoomSeat() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  const Seat seat = *request_.seat;
  SeatState& state = game_.seats[seat];
  if (request_.player.is_person()) return Invalid("people take their own seats in a room");
  if (!game_.started) return ChangeLobbySeat(seat);
  if (request_.player.is_engine() && seat == presence_.stalled) {
    STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
    (state.stand_in ? *state.stand_in : state.player) = request_.player;
    effects_.notice = "The host has replaced the engine that was not answering.";
    return absl::OkStatus();
  }
  if (!request_.player.is_engine() || !state.player.is_person()) {
    return Invalid("once the game has started, a person's seat can be handed to a bot, no more");
  }
  STARHOP_RETURN_IF_ERROR(NeedAway(seat));
  for (const Seat held : game_.HeldWith(seat)) game_.seats[held].stand_in = request_.player;
  effects_.notice = "A bot is playing for " + Sentence::Naming(seat) + ".";
  if (game_.offer) CountConsent(game_.HeldWith(seat).front());
  return absl::OkStatus();
}

absl::Status Ruling::Reissue() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  const Seat seat = *request_.seat;
  const SeatState& state = game_.seats[seat];
  if (!state.player.is_person() || Holds(seat)) return Invalid("that is no other person's seat");
  STARHOP_RETURN_IF_ERROR(NeedAway(seat));
  // The host's own secret stays good, so that an acting host cannot shut the real one out.
  const bool is_spare = state.host && !IsHost(game_, caller_);
  if (is_spare && !game_.started) {
    return absl::PermissionDeniedError(
        "the host's seat can be given back once the game has started");
  }
  const std::string secret = new_secret_();
  for (const Seat held : game_.HeldWith(seat)) {
    SeatState& renewed = game_.seats[held];
    renewed.spare_secret.clear();
    (is_spare ? renewed.spare_secret : renewed.secret) = secret;
  }
  effects_.notice = "The host has made a new seat link for " + Sentence::Naming(seat) + ".";
  return absl::OkStatus();
}

absl::Status Ruling::Reclaim() {
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (!game_.seats[*own_].stand_in) return Invalid("no bot is playing for you");
  for (const Seat held : game_.HeldWith(*own_)) game_.seats[held].stand_in.reset();
  effects_.notice = Does(game_, *own_, "take") + " the seat back.";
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
    if (!Holds(game_.MoverAt(ply)) || game_.line.moves[ply].move.is_pass()) continue;
    Propose(Offer::Kind::kTakeback, ply);
    return absl::OkStatus();
  }
  return Invalid("you have no move to undo");
}

absl::Status Ruling::OfferEnd() {
  if (!HasPerson(game_)) {
    STARHOP_RETURN_IF_ERROR(NeedHost());
    return End();
  }
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  if (game_.offer) {
    if (game_.offer->kind == Offer::Kind::kEnd) return Answer(true);
    return Invalid("another offer is waiting for an answer");
  }
  Propose(Offer::Kind::kEnd, game_.ply);
  return absl::OkStatus();
}

absl::Status Ruling::OfferRematch() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kOver));
  if (!game_.rematch.empty()) return Invalid("the rematch has already begun");
  if (!HasPerson(game_)) {
    effects_.rematch = true;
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
  effects_.notice = Does(game_, *own_, own_ == offer.by ? "withdraw" : "decline") + " " +
                    OfferName(offer.kind) + ".";
  game_.offer.reset();
  return absl::OkStatus();
}

void Ruling::Propose(Offer::Kind kind, int ply) {
  game_.offer = NewOffer(game_, presence_, kind, *own_, ply);
  CountConsent(*own_);
}

void Ruling::CountConsent(Seat seat) {
  std::erase(game_.offer->waiting, seat);
  if (IsAgreed(game_, presence_)) effects_ = CarryOutOffer(game_);
}

}  // namespace starhop::gui
