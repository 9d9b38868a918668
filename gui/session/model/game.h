// One game, local or in a room: a plain value that knows no sockets, engines or time of day.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/record.h"
#include "gui/session/model/player.h"

namespace starhop::gui {

// The maker of the owner's games. No key is this short.
inline constexpr char kOwner[] = "owner";

enum class Phase : std::uint8_t { kLobby, kPlaying, kOver };
inline constexpr std::array<absl::string_view, 3> kPhaseNames = {"lobby", "playing", "over"};

enum class Cause : std::uint8_t {
  kTarget,
  kRoundLimit,
  kResignation,
  kTime,
  kRecorded,
  kAgreement
};
inline constexpr std::array<absl::string_view, 6> kCauseNames = {
    "target", "round_limit", "resignation", "time", "recorded", "agreement"};

// A seat's leaving the contest, by resignation or on time. It takes its side with it.
struct Exit {
  Cause cause = Cause::kResignation;
  int ply = 0;
  int order = 0;  // Among the game's exits, of which several may share a ply

  bool operator==(const Exit&) const = default;
};

// Whether a game counts for its one person's rating, or why it has ceased to.
enum class Rated : std::uint8_t { kNever, kYes, kUndo, kAdvice, kNewPlayer, kEndedEarly };
inline constexpr std::array<absl::string_view, 6> kRatedNames = {
    "never", "yes", "undo", "advice", "new_player", "ended_early"};

struct SeatState {
  Player player;
  std::string secret;  // Of a person in a room
  bool host = false;
  std::optional<Player> stand_in;  // Plays while that person is away
  std::optional<Exit> exit;
  std::optional<Exit> undone_exit;  // Which redo brings back
  std::string spare_secret;  // Made by an acting host for the host's seat, until `secret` is back
  std::map<std::string, int>
      faults;  // By the coach's tag, once the finished game has been reviewed

  bool operator==(const SeatState&) const = default;
};

struct TimeControl {
  Milliseconds base{0};
  Milliseconds increment{0};

  bool operator==(const TimeControl&) const = default;
};

struct Offer {
  enum class Kind : std::uint8_t { kTakeback, kRematch, kEnd };
  static constexpr std::array<absl::string_view, 3> kKindNames = {"takeback", "rematch", "end"};

  Kind kind = Kind::kTakeback;
  Seat by = 0;
  int ply = 0;                // To go back to
  std::vector<Seat> waiting;  // Those who have yet to accept

  bool operator==(const Offer&) const = default;
};

struct Ending {
  GameResult result;
  Cause cause = Cause::kTarget;
  std::optional<Seat> leaver;  // Whose exit ended the game, if one did
};

struct Game {
  std::string id;
  std::string maker;  // A key, kOwner, or empty
  bool room = false;
  std::int64_t updated = 0;  // Unix milliseconds

  // Its moves past `ply` are those that redo brings back. Its names and result are those of the
  // file that it was imported from, if any.
  GameRecord line;
  int ply = 0;
  int loaded = 0;  // How many of its first moves came from that file
  std::int64_t serial = 0;

  std::vector<SeatState> seats;
  bool started = false;
  bool paused = false;
  bool ended_early = false;  // By agreement, at `ply`
  bool plays_out = false;    // The bots that are left move at once. Not stored
  std::optional<TimeControl> clock;
  Milliseconds spent{0};  // On this turn so far

  Rated rated = Rated::kNever;
  std::int64_t ended = 0;  // Unix milliseconds, for a rated game that is over

  std::string host_secret;
  bool adopts_host = false;  // Whether the first to sit becomes the host
  bool allows_assist = false;
  std::optional<Offer> offer;
  std::string rematch;

  const Rules& rules() const { return line.start.rules(); }
  int players() const { return line.start.players(); }
  std::span<const RecordedMove> moves() const { return std::span(line.moves).first(ply); }
  Seat MoverAt(int at) const { return (line.start.turn() + at) % players(); }
  Seat turn() const { return MoverAt(ply); }
  Position PositionAt(int at) const;
  std::vector<Move> MovesBefore(int at) const;
  Position position() const { return PositionAt(ply); }

  std::optional<Ending> ending() const;

  // Those that can no longer change. None without teams or playing on.
  Places SettledPlaces() const;

  Phase phase() const;
  bool assist() const { return !room || allows_assist || phase() == Phase::kOver; }

  // The seats of this seat's side, in order.
  std::vector<Seat> SideOf(Seat seat) const;

  // The seats that this seat's person holds in a room, in order. Otherwise the seat alone.
  std::vector<Seat> HeldWith(Seat seat) const;

  // The seat whose exit has put this seat's side out, and that exit.
  std::optional<Seat> LeaverOf(Seat seat) const;
  std::optional<Exit> ExitOf(Seat seat) const;

  // Who really moves this seat's marbles.
  Player PlayerAt(Seat seat) const;

  // Whether no person has a move left to make.
  bool HasOnlyBotsLeft() const;
  bool IsPlayingOut() const { return plays_out && HasOnlyBotsLeft(); }

  // Whether there is a clock, and this turn counts against it.
  bool IsTimed() const { return clock && ply >= players() && !ExitOf(turn()); }

  // Needs a clock. It follows from the moves' times, so undo restores it.
  Milliseconds TimeLeft(Seat seat) const;

  // These three also play any forced passes that follow. The move must be legal.
  void Start();
  void Play(RecordedMove played);
  void GoTo(int target);

  // Returns whether the game was still rated. One that is over stays so.
  bool Unrate(Rated why);

  void Retire(Seat seat, Cause cause);

  // The same game at its start, with each player one seat earlier, and no id. In a room, a bot
  // stands in for each person who is not present.
  Game Rematch(const BySeat<bool>& present) const;

  // A local game with no id, wound back to `at`. With `people`, it has no bots and no clock.
  Game CopyAt(int at, bool people) const;

  bool operator==(const Game&) const = default;

 private:
  void Append(RecordedMove played);
  void BeginTurn();
};

}  // namespace starhop::gui
