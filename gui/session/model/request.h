// What a page sends over its socket.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include "engine/rules.h"
#include "gui/session/model/fields.h"
#include "gui/session/model/player.h"

namespace starhop::gui {

// The fields that docs/routes.md requires of its type are set.
struct Request {
  enum class Type : std::uint8_t {
    kHello,
    kPing,
    kView,
    kTeach,
    kAnalyse,
    kSolve,
    kReview,
    kStop,
    // These change the game.
    kMove,
    kResign,
    kRematch,
    kUndo,
    kRedo,
    kPause,
    kSeat,
    kSit,
    kStand,
    kStart,
    kAllow,
    kReclaim,
    kTakeback,
    kAnswer,
    kEnd,
    kReissue,
    kPlayOut,
    kAdvised,
  };
  static constexpr std::array<absl::string_view, 26> kTypeNames = {
      "hello",  "ping", "view",    "teach",    "analyse", "solve",   "review",
      "stop",   "move", "resign",  "rematch",  "undo",    "redo",    "pause",
      "seat",   "sit",  "stand",   "start",    "allow",   "reclaim", "takeback",
      "answer", "end",  "reissue", "play_out", "advised"};

  Type type = Type::kPing;
  std::string key, secret, host_secret;
  std::optional<std::int64_t> serial;
  std::optional<std::string> move;
  std::optional<int> ply;
  std::optional<Seat> seat;
  int lines = 3;
  bool yes = false;  // `paused`, `assist`, `accept` or `also`
  std::string name;
  Player player;

  bool changes_game() const { return type >= Type::kMove; }
};

using RequestId = std::optional<std::int64_t>;

struct Message {
  RequestId id;  // Kept even if the rest is wrong, for the reply
  absl::StatusOr<Request> request;
};

// Takes any bytes, and depends on nothing else.
Message ParseMessage(absl::string_view text);

Player ReadPlayer(Fields& fields);

}  // namespace starhop::gui
