// The words after `position` and after `moves`.
#pragma once

#include <cstddef>
#include <string>

#include <absl/status/status.h>

#include "api/game.h"
#include "protocol/server/parse/dialect.h"
#include "protocol/server/parse/words.h"

namespace starhop {

absl::Status ReadMoves(Dialect dialect, Words words, api::Game& game);

// Managers resend the whole game, so this keeps the last one and plays only the new moves.
class PositionReader {
 public:
  // `warning` is given what is odd about a position that is taken all the same.
  absl::Status Read(Dialect dialect, Words words, api::Game& game, std::string& warning);

 private:
  bool ContinuesLast(Dialect dialect, Words words, const api::Game& game) const;

  std::string last_text_;  // Empty if nothing is kept
  std::size_t last_word_count_ = 0;
  Dialect last_dialect_ = Dialect::kUgi;
  api::Game last_game_;
};

}  // namespace starhop
