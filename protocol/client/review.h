// Asks an engine's coach about a move or a whole game, and sums up how each seat played.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/record.h"
#include "protocol/client/engine.h"
#include "protocol/client/explanation.h"

namespace starhop::client {

// Explains the legal `move`, or else the engine's own choice, in a game that is not over. The
// engine must be idle, and started under the game's rules. Errors are those of Engine. After
// Cancelled it is idle if it is still running, and after any other it must be started again.
absl::StatusOr<Explanation> Explain(Engine& engine, const GameLine& game, std::optional<Move> move,
                                    const std::stop_token& cancel = {});

// Hears each explanation as it comes, with the index of its move.
using ReviewListener = std::function<void(int index, const Explanation&)>;

// One explanation for each move of the record, on the same terms as Explain.
absl::StatusOr<std::vector<Explanation>> ReviewGame(Engine& engine, const GameRecord& record,
                                                    const std::stop_token& cancel = {},
                                                    const ReviewListener& on_move = nullptr);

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

}  // namespace starhop::client
