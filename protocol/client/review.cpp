#include "protocol/client/review.h"

#include <string>
#include <utility>

#include "base/text.h"
#include "engine/notation.h"

namespace starhop::client {
namespace {

// It takes a second of an idle core. This only catches an engine that hangs, and must be beyond
// what any load can cause.
constexpr std::chrono::minutes kExplainWait{10};
constexpr Milliseconds kStopWait{5000};

}  // namespace

absl::StatusOr<Explanation> Explain(Engine& engine, const GameLine& game, std::optional<Move> move,
                                    const std::stop_token& cancel) {
  STARHOP_RETURN_IF_ERROR(engine.SetPosition(game));
  const absl::StatusOr<std::vector<std::string>> lines =
      engine.Ask(move ? "explain " + MoveText(*move) : "explain", "explainok",
                 Clock::now() + kExplainWait, cancel);
  if (absl::IsDeadlineExceeded(lines.status())) {
    return absl::DeadlineExceededError(absl::StrCat(lines.status().message(), " 'explain' within ",
                                                    kExplainWait.count(), " minutes"));
  }
  if (absl::IsCancelled(lines.status()) &&
      !engine.Ask("stop", "explainok", Clock::now() + kStopWait).ok()) {
    engine.Kill();
  }
  STARHOP_RETURN_IF_ERROR(lines.status());
  absl::StatusOr<Explanation> explanation = ParseExplanation(game.position(), *lines);
  if (explanation.ok() && move && explanation->played.move != *move) {
    return absl::DataLossError(absl::StrCat("explains ", MoveText(explanation->played.move),
                                            " when asked about ", MoveText(*move)));
  }
  return explanation;
}

absl::StatusOr<std::vector<Explanation>> ReviewGame(Engine& engine, const GameRecord& record,
                                                    const std::stop_token& cancel,
                                                    const ReviewListener& on_move) {
  std::vector<Explanation> explanations;
  GameLine game(record.start);
  for (const RecordedMove& recorded : record.moves) {
    absl::StatusOr<Explanation> explanation = Explain(engine, game, recorded.move, cancel);
    STARHOP_RETURN_IF_ERROR(explanation.status());
    if (on_move) on_move(static_cast<int>(explanations.size()), *explanation);
    explanations.push_back(*std::move(explanation));
    game.Play(recorded.move);
  }
  return explanations;
}

}  // namespace starhop::client
