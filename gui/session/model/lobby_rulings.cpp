#include <algorithm>

#include "base/text.h"
#include "gui/session/model/ruling.h"

namespace starhop::gui {

absl::Status Ruling::Sit() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  std::vector<SeatState>& seats = game_.seats;
  const auto open = std::ranges::find_if(seats, [](auto& one) { return one.player.is_open(); });
  const Seat seat = request_.seat.value_or(own_.value_or(open - seats.begin()));
  if (seat == game_.players()) return Invalid("every seat is taken");
  if (!Holds(seat) && !seats[seat].player.is_open()) return Invalid("that seat is taken");
  if (request_.yes && own_ && !game_.rules().AreOnOneSide(seat, *own_)) {
    return Invalid("one person can hold several seats only if they are partners");
  }

  const bool adopted = game_.adopts_host && std::ranges::none_of(seats, &SeatState::host);
  const bool host = adopted || IsHost(game_, caller_);
  const bool keeps_seats = request_.yes || Holds(seat);
  const std::vector<Seat> held = SeatsHeld(game_, caller_);
  if (!own_) caller_.secret = new_secret_();
  seats[seat] = {Player::Person(request_.name), caller_.secret, host};
  for (const Seat other : held) seats[other] = keeps_seats ? seats[seat] : SeatState{};
  return absl::OkStatus();
}

absl::Status Ruling::Stand() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (request_.seat && !Holds(*request_.seat))
    return absl::PermissionDeniedError("that seat is not yours");
  for (const Seat seat : SeatsHeld(game_, caller_)) {
    if (request_.seat.value_or(seat) == seat) game_.seats[seat] = {};
  }
  return absl::OkStatus();
}

absl::Status Ruling::Start() {
  STARHOP_RETURN_IF_ERROR(NeedHost());
  STARHOP_RETURN_IF_ERROR(Need(Phase::kLobby));
  if (std::ranges::any_of(game_.seats, [](auto& state) { return state.player.is_open(); })) {
    return Invalid("a seat is still open; wait for somebody, or give it to a bot");
  }
  game_.Start();
  return absl::OkStatus();
}

absl::Status Ruling::ChangeLobbySeat(Seat seat) {
  if (!IsHost(game_, caller_)) {
    STARHOP_RETURN_IF_ERROR(NeedAway(seat));
    if (game_.seats[seat].host) {
      return absl::PermissionDeniedError(
          "the host keeps that seat; start the game, and let a bot play it");
    }
  }
  game_.seats[seat] = {request_.player};
  return absl::OkStatus();
}

}  // namespace starhop::gui
