// What a search has found.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "engine/move.h"
#include "engine/rules.h"
#include "search/limits.h"

namespace starhop {

// In thousandths. Each seat has the chance of its side, and those of the sides add up to 1000 with
// the draw.
struct Chances {
  BySeat<int> win{};
  int draw = 0;
};

struct Line {
  std::vector<Move> moves;  // Always a legal sequence; empty only in a finished game
  int centimoves = 0;       // The lead of the mover's side, 100 being about one move
  // Only for a proven result: the plies to that side's win, or minus the plies to its loss.
  std::optional<int> mate_plies;
  Chances chances;
};

struct Report {
  std::vector<Line> lines;  // Best first, never empty
  int depth = 0;
  int selective_depth = 0;
  std::int64_t nodes = 0;
  int hash_per_mille = 0;
  std::chrono::microseconds elapsed{0};

  // None in a finished game.
  std::optional<Move> best() const {
    return lines[0].moves.empty() ? std::nullopt : std::optional(lines[0].moves[0]);
  }
};

using OnReport = std::function<void(const Report&)>;

}  // namespace starhop
