// How well each seat played a game, from the explanations of its moves.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "engine/position.h"
#include "engine/review/explanation.h"

namespace starhop {

// From 100 for no loss, halving with each whole move lost.
double MoveAccuracy(int loss);

struct SeatReview {
  // The mean of MoveAccuracy. None if the seat never had a choice.
  std::optional<double> accuracy;
  // How many of its choices got each Verdict.
  std::array<int, kVerdictNames.size()> verdicts{};
  // The index of the move that cost it the most winning chance, among its inaccuracies and worse.
  // None if no such move cost it as much as 5%.
  std::optional<int> turning_point;
};

// `moves` explain a game from `start`, or the first part of one.
BySeat<SeatReview> SumUp(const Position& start, std::span<const Explanation> moves);

}  // namespace starhop
