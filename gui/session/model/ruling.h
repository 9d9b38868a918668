// The referee's work on one request: referee.cpp has the game itself, lobby_rulings.cpp a
// room's seats before its game, and room_rulings.cpp the rest of a room.
#pragma once

#include "gui/session/model/referee.h"

namespace starhop::gui {

class Ruling {
 public:
  Ruling(Game& game, Caller& caller, const Presence& presence, const Request& request,
         const SecretSource& new_secret)
      : game_(game),
        caller_(caller),
        presence_(presence),
        request_(request),
        new_secret_(new_secret),
        own_(SeatOf(game, caller)) {}

  absl::StatusOr<RequestEffects> Make();

 private:
  absl::Status InLocalGame();
  absl::Status PlayMove();
  absl::Status Resign();
  absl::Status Undo();
  absl::Status Redo();
  absl::Status ChangeLocalSeat();
  absl::Status End();
  absl::Status PlayOut();

  absl::Status Sit();
  absl::Status Stand();
  absl::Status Start();
  absl::Status ChangeLobbySeat(Seat seat);

  absl::Status InRoom();
  absl::Status Allow();
  absl::Status ChangeRoomSeat();
  absl::Status Reissue();
  absl::Status Reclaim();
  absl::Status OfferEnd();
  absl::Status OfferTakeback();
  absl::Status OfferRematch();
  absl::Status Answer(bool accept);
  void Propose(Offer::Kind kind, int ply);
  void CountConsent(Seat seat);

  bool Holds(Seat seat) const;
  absl::Status Need(Phase phase) const;
  absl::Status NeedSeat() const;
  absl::Status NeedHost() const;
  absl::Status NeedAway(Seat seat) const;

  Game& game_;
  Caller& caller_;
  const Presence& presence_;
  const Request& request_;
  const SecretSource& new_secret_;
  const std::optional<Seat> own_;
  RequestEffects effects_;
};

}  // namespace starhop::gui
