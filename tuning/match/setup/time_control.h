// What an engine may spend on its moves.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "platform/child_process.h"

namespace starhop::match {

struct TimeControl {
  Milliseconds base{0};
  Milliseconds increment{0};
  int moves = 0;  // After which the base is added again; 0 for never

  bool operator==(const TimeControl&) const = default;
};

// "[moves/][minutes:]seconds[+increment]", where `inf` moves are the whole game.
absl::StatusOr<TimeControl> ParseTimeControl(absl::string_view text);

struct Allowance {
  std::optional<TimeControl> clock;
  std::optional<Milliseconds> move_time;
  std::optional<std::int64_t> nodes;
  std::optional<int> depth;
  Milliseconds margin{200};      // By which it may overrun its clock, or each move time
  Milliseconds timeout{60'000};  // For a move that no time limits

  bool is_timed() const { return clock || move_time; }

  // As typed: "tc=10+0.1 nodes=5000".
  std::string Text() const;

  // For the TimeControl tag: "10+0.1", "0.5/move" or "-".
  std::string PgnText() const;
};

// One seat's time during a game. An overrun within the margin is a debt, so it gains nothing.
class GameClock {
 public:
  using Duration = Clock::duration;

  explicit GameClock(const Allowance& allowance);

  // The longest that the next move may take.
  Duration Limit() const;
  void Spend(Duration elapsed);

  Milliseconds left() const { return std::chrono::floor<Milliseconds>(left_); }
  std::optional<int> MovesToGo() const;

 private:
  Allowance allowance_;
  Duration left_{};
  int moves_made_ = 0;
};

}  // namespace starhop::match
