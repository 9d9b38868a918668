// What an engine answers to `explain`.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/position.h"
#include "engine/review/verdict.h"

namespace starhop::client {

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

// `lines` are the answer for `position`. Lines and tags of an unknown kind are no fault, so that an
// engine may add some. DataLoss if the answer makes no sense.
absl::StatusOr<Explanation> ParseExplanation(const Position& position,
                                             std::span<const std::string> lines);

}  // namespace starhop::client
