// An engine: its options, its searches and its coach.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <absl/status/statusor.h>

#include "api/options/option_table.h"
#include "api/search_control.h"
#include "engine/position.h"
#include "engine/review/explanation.h"
#include "engine/solution.h"
#include "search/limits.h"
#include "search/report.h"

namespace starhop::api {

struct SearchResult {
  Report report;
  bool out_of_memory = false;  // Then the move is only the one that gains the most distance
};

// One thread at a time may call a Bot. From StartSearch or StartTask until its `on_end`, only
// Explain may be called, and the options only read.
class Bot {
 public:
  // Where StartSearch and StartTask run. On the caller's thread they return when all is done, and
  // no thread is ever made while the Threads option is 1.
  enum class Runs : std::uint8_t { kOnCallersThread, kOnOwnThread };

  // Hears ResourceExhausted if memory ran out, and otherwise OK.
  using OnEnd = std::function<void(const absl::Status&)>;

  // Each may be null. They are called in this order, on the thread that searches.
  struct SearchCallbacks {
    OnReport on_progress;
    std::function<void(const SearchResult&)> on_result;
    OnEnd on_end;  // After an infinite search, not before Stop. After pondering, not before its end
  };

  static constexpr std::int64_t kUsualExplainNodes = 240'000;

  explicit Bot(Runs runs = Runs::kOnCallersThread);

  // Waits for what is running.
  ~Bot();

  // A host may add options of its own.
  OptionTable& options();
  void AddTuningOptions();

  bool IsAtFullStrength();

  // Loads what a search of `position` would, now and not on the clock.
  void LoadNetwork(const Position& position);

  // Forgets everything learned, and loads the network for `start`.
  void NewGame(const Position& start);

  // On the caller's thread. `on_progress` may set `signals.stop`.
  SearchResult Search(const Position& position, const Limits& limits, const Signals& signals = {},
                      const OnReport& on_progress = {});

  void StartSearch(const Position& position, Limits limits, bool infinite,
                   std::shared_ptr<SearchControl> control, SearchCallbacks callbacks);

  // For other long work that must not overlap a search, such as perft.
  void StartTask(std::function<void()> task, OnEnd on_end);

  // Explains `move`, or else the best move, at full strength and on the caller's thread. Once
  // stopped, it answers with what it has.
  absl::StatusOr<Explanation> Explain(const Position& position, std::optional<Move> move = {},
                                      std::int64_t nodes = kUsualExplainNodes,
                                      const Signals& signals = {});

  // Fails if the game is over or the mover has finished.
  static absl::Status CheckSolvable(const Position& position);

  // The mover's fewest moves home, on the caller's thread. Of the limits, the move time and the
  // nodes count. With none it ends by itself. `on_better` hears of each shorter way, and of a
  // proof.
  absl::StatusOr<Solution> Solve(const Position& position, const Limits& limits = {},
                                 const Signals& signals = {},
                                 const std::function<void(const Solution&)>& on_better = {});

  // Each seat's lead without any search, in centimoves.
  BySeat<int> Evaluate(const Position& position);

  // "classical", or such as "network 2p-5f3a9c01".
  std::string EvaluationName(const Position& position);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace starhop::api
