#include "protocol/client/solution.h"

#include "base/text.h"
#include "engine/notation.h"

namespace starhop::client {

std::optional<Solution> ParseSolution(Position position, absl::string_view line) {
  // solve moves N proven B line M...
  const std::vector<absl::string_view> words = SplitWords(line);
  if (words.size() < 7 || words[0] != "solve" || words[5] != "line") return std::nullopt;
  Solution solution{.proven = words[4] == "true"};
  for (const absl::string_view word : std::span(words).subspan(6)) {
    const absl::StatusOr<Move> move = ParseMove(position, word);
    if (!move.ok() || move->is_pass()) return std::nullopt;
    solution.moves.push_back(*move);
    position = AfterOwnMove(position, *move);
  }
  return solution;
}

absl::Status Solve(Engine& engine, const GameLine& game, Milliseconds time,
                   const std::stop_token& cancel,
                   const std::function<void(const Solution&)>& on_better) {
  constexpr std::chrono::seconds kGrace{30};
  STARHOP_RETURN_IF_ERROR(engine.SetPosition(game));
  const auto on_line = [&](const std::string& line) {
    if (const std::optional<Solution> better = ParseSolution(game.position(), line))
      on_better(*better);
  };
  absl::Status status = engine
                            .Ask(absl::StrCat("solve movetime ", time.count()), "solveok",
                                 Clock::now() + time + kGrace, cancel, on_line)
                            .status();
  if (absl::IsCancelled(status) && !engine.Ask("stop", "solveok", Clock::now() + kGrace).ok())
    engine.Kill();
  return status;
}

}  // namespace starhop::client
