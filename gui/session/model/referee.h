// Who may do what to a game, and what comes of it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "gui/session/model/game.h"
#include "gui/session/model/request.h"
#include "gui/session/model/secret.h"
#include "gui/session/model/sentence.h"

namespace starhop::gui {

// What a connection has proved. In a local game its maker needs neither.
struct Caller {
  std::string secret;
  bool has_host_secret = false;
};

// What the referee must know of a game's connections and engines.
struct Presence {
  BySeat<bool> present{};  // Its person is connected
  BySeat<bool> gone{};     // Its person has been away too long to wait for
  std::optional<Seat> acting_host;
  std::optional<Seat> stalled;  // Its engine does not answer, or is not plugged in
};

// The first of the seats that a caller holds in a room, which are all on one side.
std::optional<Seat> SeatOf(const Game& game, const Caller& caller);
std::vector<Seat> SeatsHeld(const Game& game, const Caller& caller);
bool IsHost(const Game& game, const Caller& caller);
bool HasHostsPowers(const Game& game, const Caller& caller, const Presence& presence);

// Ends whatever was arranged for want of a host, if this new connection is the host's. Returns
// whether the game has changed.
bool Welcome(Game& game, const Caller& caller);

// A legal move, or else the bare reason as FailedPrecondition.
absl::StatusOr<Move> JudgeMove(const Position& position, absl::string_view text);

// What a change leaves to do.
struct RequestEffects {
  Sentence notice;       // For the whole game
  bool rematch = false;  // Whether to make the next game
};

// Carries out a request that changes the game, or changes nothing. Sitting down gives the caller a
// secret.
//
//   InvalidArgument      it makes no sense now
//   FailedPrecondition   the move is against the rules
//   Aborted              the position has changed since the request was made
//   PermissionDenied     it is not the caller's to do
absl::StatusOr<RequestEffects> Apply(Game& game, Caller& caller, const Presence& presence,
                                     const Request& request, const SecretSource& new_secret);

// Puts a seat's side out. The notice is empty if that ends the game, whose result then tells it.
Sentence RetireWithNotice(Game& game, Seat seat, Cause cause);

}  // namespace starhop::gui
