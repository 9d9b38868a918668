// A bot as the bindings offer it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "api/bot.h"
#include "api/routed_move.h"

namespace starhop::api {

// The words of the protocol's `go`, with times in milliseconds. The first limit met ends the
// search. With none, a level takes what it needs and the full engine a second.
struct SearchRequest {
  std::optional<std::int64_t> nodes, depth, movetime;
  std::optional<std::int64_t> clock, increment;  // The mover's
  std::int64_t lines = 1;
  bool infinite = false;  // With no limit, go on until stopped or nothing is left to learn
};

struct Analysis {
  struct Line {
    std::vector<RoutedMove> moves;  // Never empty
    int centimoves = 0;
    std::optional<int> mate_plies;
    std::vector<double> chances;  // Of each seat's side, from 0 to 1
  };

  std::vector<Line> lines;  // Best first, never empty
  int depth = 0;
  std::int64_t nodes = 0;
  std::int64_t milliseconds = 0;
};

// A Solution, with what a host needs to show its moves.
struct RoutedSolution {
  RoutedSolution(Position position, const Solution& solution);

  std::vector<RoutedMove> moves;
  bool proven;
};

// From thousandths, one for each seat of `position`.
std::vector<double> ChancesAt(const Position& position, const BySeat<int>& thousandths);

// It checks whatever a user may get wrong. Any thread may call it, but a call that overlaps another
// fails with FailedPrecondition. All work is done on the caller's thread.
class CheckedBot {
 public:
  using OnProgress = std::function<void(const Analysis&)>;

  // Any of the protocol's options that shape a search, and also "level" and "elo".
  absl::Status Set(absl::string_view name, absl::string_view value);

  // Forgets everything learned.
  absl::Status NewGame() { return Set("Clear Hash", ""); }

  // The game must not be over. Once stopped, these answer with what they have.
  absl::StatusOr<Analysis> Analyse(const Position& position, const SearchRequest& request,
                                   const Signals& signals, const OnProgress& on_progress);
  absl::StatusOr<Explanation> Explain(const Position& position,
                                      const std::optional<std::string>& move,
                                      std::optional<std::int64_t> nodes, const Signals& signals);
  absl::StatusOr<RoutedSolution> Solve(const Position& position, std::optional<std::int64_t> nodes,
                                       std::optional<std::int64_t> movetime, const Signals& signals,
                                       const std::function<void(const RoutedSolution&)>& on_better);

 private:
  template <class Work>
  auto Alone(const Work& work) -> decltype(work());

  Bot bot_;
  std::atomic<bool> is_busy_ = false;
};

}  // namespace starhop::api
