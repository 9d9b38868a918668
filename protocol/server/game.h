// The rules that the options chose, and the position that commands have set up.
#pragma once

#include <cstddef>
#include <string>

#include <absl/status/status.h>

#include "engine/position.h"
#include "protocol/server/dialect.h"
#include "protocol/server/words.h"

namespace starhop {

// A call that fails changes nothing.
class Game {
 public:
  const Rules& rules() const { return rules_; }
  const Position& position() const { return position_; }

  // Goes back to the start. `rules` must pass CheckRules.
  void SetRules(const Rules& rules);

  // These take the words after `position` and after `moves`.
  absl::Status SetPosition(Dialect dialect, Words words);
  absl::Status PlayMoves(Dialect dialect, Words moves);

 private:
  Rules rules_;
  Position position_;

  // Managers resend the whole game, so the last `position` is kept and only new moves are played.
  struct Sent {
    Dialect dialect = Dialect::kUgi;
    std::string text;  // Empty if nothing is kept
    std::size_t word_count = 0;
    Position position;
  };
  Sent sent_;
};

}  // namespace starhop
