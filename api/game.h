// The rules that the options chose, and the position that commands have set up.
#pragma once

#include <cstddef>
#include <string>

#include <absl/status/status.h>

#include "api/ccp_history.h"
#include "engine/position.h"
#include "protocol/server/parse/dialect.h"
#include "protocol/server/parse/words.h"

namespace starhop {

// A call that fails changes nothing.
class Game {
 public:
  static constexpr int kUsualCcpPlyLimit = 240;

  const Rules& rules() const { return rules_; }
  const Position& position() const { return now_.position; }

  // Goes back to the start. `rules` must pass CheckRules.
  void SetRules(const Rules& rules);

  // Under CCP, two players play with that referee's draws. These two keep the position.
  void SetDialect(Dialect dialect);
  void SetCcpPlyLimit(int plies);

  // These take the words after `position` and after `moves`. `doubt` is given what is odd about a
  // position that is taken all the same.
  absl::Status SetPosition(Words words, std::string& doubt);
  absl::Status PlayMoves(Words moves);

 private:
  struct State {
    Position position;
    CcpHistory history;
  };

  void Enter(State& state) const;
  absl::Status Play(Words moves, State& state) const;

  Rules rules_;
  Dialect dialect_ = Dialect::kUgi;
  int ccp_ply_limit_ = kUsualCcpPlyLimit;
  State now_;

  // Managers resend the whole game, so the last `position` is kept and only new moves are played.
  struct Sent {
    std::string text;  // Empty if nothing is kept
    std::size_t word_count = 0;
    State state;
  };
  Sent sent_;
};

}  // namespace starhop
