#include "gui/session/model/referee.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "engine/notation.h"
#include "gui/session/model/offers.h"
#include "gui/session/model/ruling.h"
#include "gui/session/model/secret.h"
#include "gui/session/model/undo.h"
#include "gui/session/model/words.h"

namespace starhop::gui {

std::optional<Seat> SeatOf(const Game& game, const Caller& caller) {
  for (Seat seat = 0; seat < game.players(); ++seat) {
    const SeatState& state = game.seats[seat];
    if (IsSameSecret(caller.secret, state.secret) ||
        IsSameSecret(caller.secret, state.spare_secret)) {
      return seat;
    }
  }
  return std::nullopt;
}

std::vector<Seat> SeatsHeld(const Game& game, const Caller& caller) {
  if (const std::optional<Seat> own = SeatOf(game, caller)) return game.HeldWith(*own);
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < game.players() && !game.room; ++seat) {
    if (game.seats[seat].player.is_person()) seats.push_back(seat);
  }
  return seats;
}

bool IsHost(const Game& game, const Caller& caller) {
  const std::optional<Seat> own = SeatOf(game, caller);
  return !game.room || caller.has_host_secret || (own && game.seats[*own].host);
}

bool HasHostsPowers(const Game& game, const Caller& caller, const Presence& presence) {
  return IsHost(game, caller) ||
         (presence.acting_host && presence.acting_host == SeatOf(game, caller));
}

bool Welcome(Game& game, const Caller& caller) {
  bool changed = caller.has_host_secret && std::exchange(game.adopts_host, false);
  for (SeatState& state : game.seats) {
    if (state.spare_secret.empty() || !IsSameSecret(caller.secret, state.secret)) continue;
    state.spare_secret.clear();
    changed = true;
  }
  return changed;
}

absl::StatusOr<Move> JudgeMove(const Position& position, absl::string_view text) {
  absl::StatusOr<Move> move = ParseMove(position, text);
  const std::optional<MoveRefusal> refusal = RefusalIn(move.status());
  if (!refusal) return move;
  return absl::FailedPreconditionError(RefusalText(*refusal));
}

absl::StatusOr<RequestEffects> Apply(Game& game, Caller& caller, const Presence& presence,
                                     const Request& request, const SecretSource& new_secret) {
  return Ruling(game, caller, presence, request, new_secret).Make();
}

Sentence RetireWithNotice(Game& game, Seat seat, Cause cause) {
  game.Retire(seat, cause);
  if (game.ending()) return {};
  return ExitSentence(game, seat) + (game.rules().teams == Teams::kNone
                                         ? ". A bot moves those marbles from now on."
                                         : ". A bot moves that team's marbles from now on.");
}

absl::StatusOr<RequestEffects> Ruling::Make() {
  if (request_.serial && *request_.serial != game_.serial) {
    return absl::AbortedError("the position has changed since then");
  }
  if (request_.seat >= game_.players()) {
    return Invalid("seat must be from 0 to ", game_.players() - 1);
  }
  STARHOP_RETURN_IF_ERROR(game_.room ? InRoom() : InLocalGame());
  return effects_;
}

absl::Status Ruling::InLocalGame() {
  using enum Request::Type;
  switch (request_.type) {
    case kMove:
      return PlayMove();
    case kResign:
      return Resign();
    case kUndo:
      return Undo();
    case kRedo:
      return Redo();
    case kSeat:
      return ChangeLocalSeat();
    case kEnd:
      return End();
    case kPlayOut:
      return PlayOut();
    case kPause:
      game_.paused = request_.yes;
      return absl::OkStatus();
    case kAdvised:
      game_.Unrate(Rated::kAdvice);
      return absl::OkStatus();
    case kRematch:
      effects_.rematch = true;
      return absl::OkStatus();
    default:
      return Invalid(NameIn(Request::kTypeNames, request_.type), " is only for rooms");
  }
}

absl::Status Ruling::PlayMove() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  const Seat turn = game_.turn();
  if (game_.room) STARHOP_RETURN_IF_ERROR(NeedSeat());
  if (!Holds(turn)) {
    return absl::PermissionDeniedError("it is the turn of " + Addressed(game_, turn));
  }
  if (!game_.PlayerAt(turn).is_person()) {
    return absl::PermissionDeniedError("a bot is playing this seat");
  }
  const absl::StatusOr<Move> move = JudgeMove(game_.position(), *request_.move);
  STARHOP_RETURN_IF_ERROR(move.status());
  if (game_.offer) {
    effects_.notice =
        Does(game_, turn, "play") + " on, which cancels " + OfferName(game_.offer->kind) + ".";
  }
  game_.paused = false;
  game_.Play({.move = *move, .milliseconds = game_.spent.count()});
  return absl::OkStatus();
}

absl::Status Ruling::Resign() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  for (int ahead = 0; ahead < game_.players(); ++ahead) {
    const Seat seat = game_.MoverAt(game_.ply + ahead);
    const bool may = Holds(seat) && !game_.ExitOf(seat) && !game_.position().SideHasFinished(seat);
    if (!may || request_.seat.value_or(seat) != seat) continue;
    effects_.notice = RetireWithNotice(game_, seat, Cause::kResignation);
    return absl::OkStatus();
  }
  return absl::PermissionDeniedError("you can resign only a seat that you are playing");
}

absl::Status Ruling::Undo() {
  if (request_.ply > game_.ply) return Invalid("ply must be from 0 to ", game_.ply);
  const std::optional<int> target = request_.ply ? request_.ply : UndoTarget(game_);
  if (!target) return Invalid("there is no move to undo");
  game_.GoTo(*target);
  if (game_.rated == Rated::kYes) game_.rated = Rated::kUndo;
  if (!HasPerson(game_)) game_.paused = true;
  return absl::OkStatus();
}

absl::Status Ruling::Redo() {
  const int end = static_cast<int>(game_.line.moves.size());
  if (game_.ply == end) return Invalid("there is no move to redo");
  if (game_.ending()) return Invalid("the game is over");
  const int target = request_.ply.value_or(RedoTarget(game_));
  if (target <= game_.ply || target > end) {
    return Invalid("ply must be from ", game_.ply + 1, " to ", end);
  }
  game_.GoTo(target);
  return absl::OkStatus();
}

absl::Status Ruling::End() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  game_.Unrate(Rated::kEndedEarly);
  game_.ended_early = true;
  return absl::OkStatus();
}

absl::Status Ruling::PlayOut() {
  STARHOP_RETURN_IF_ERROR(Need(Phase::kPlaying));
  if (!own_) STARHOP_RETURN_IF_ERROR(NeedHost());
  if (!game_.HasOnlyBotsLeft()) return Invalid("a person is still playing");
  game_.plays_out = true;
  game_.paused = false;
  return absl::OkStatus();
}

absl::Status Ruling::ChangeLocalSeat() {
  if (request_.player.is_open()) return Invalid("only a room has open seats");
  Player& player = game_.seats[*request_.seat].player;
  // A person may put their name to a game at any time.
  if (player != request_.player && !(player.is_person() && request_.player.is_person()) &&
      game_.rated == Rated::kYes)
    game_.rated = Rated::kNewPlayer;
  player = request_.player;
  return absl::OkStatus();
}

bool Ruling::Holds(Seat seat) const {
  return std::ranges::count(SeatsHeld(game_, caller_), seat) != 0;
}

absl::Status Ruling::Need(Phase phase) const {
  const Phase now = game_.phase();
  if (now == phase) return absl::OkStatus();
  if (now == Phase::kLobby) return Invalid("the game has not started");
  if (phase == Phase::kLobby) return Invalid("the game has already started");
  return Invalid(now == Phase::kOver ? "the game is over" : "the game is not over yet");
}

absl::Status Ruling::NeedSeat() const {
  return own_ ? absl::OkStatus() : absl::PermissionDeniedError("you have no seat in this room");
}

absl::Status Ruling::NeedHost() const {
  return HasHostsPowers(game_, caller_, presence_)
             ? absl::OkStatus()
             : absl::PermissionDeniedError("only the host can do that");
}

absl::Status Ruling::NeedAway(Seat seat) const {
  if (!presence_.present[seat] || Holds(seat)) return absl::OkStatus();
  return absl::PermissionDeniedError(Addressed(game_, seat) + " is still in the room");
}

}  // namespace starhop::gui
