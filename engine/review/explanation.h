// What a coach says of one move.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/move.h"
#include "engine/review/verdict.h"
#include "engine/rules.h"

namespace starhop {

struct Reason {
  std::string tag;
  std::string sentence;
  std::vector<Hole> holes;  // To draw; may be empty
  bool is_route = false;    // Whether `holes` are a path, in order, or only a set
  bool is_warning = false;  // Whether it counts against the move
};

struct ExplainedMove {
  Move move = Move::Pass();     // Legal
  std::vector<Reason> reasons;  // What matters most comes first
};

struct Explanation {
  ExplainedMove played;
  Verdict verdict = Verdict::kBest;
  int loss = 0;  // Hundredths of a move, never negative
  // Each seat's chance of winning in thousandths: with the best move, and with this one.
  BySeat<int> chances_before{};
  BySeat<int> chances_after{};
  std::optional<ExplainedMove> better;  // None if the verdict is best
};

}  // namespace starhop
