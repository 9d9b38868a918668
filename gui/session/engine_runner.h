// The engines that play and explain, wherever they run.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/record.h"
#include "engine/review/explanation.h"
#include "engine/solution.h"
#include "gui/session/model/player.h"

namespace starhop::gui {

// The engine time that one game's bots, or its studies, have had. A busy runner serves whichever
// has had least.
struct EngineUsage {
  Clock::duration used{};
};

// What every request has. Its callbacks run on the scheduler, and never once `cancel` is stopped. A
// failure's message starts with the engine's name.
struct EngineRequest {
  Position start = Position();
  std::vector<Move> moves;  // They lead to the position in question
  std::shared_ptr<EngineUsage> usage;
  std::stop_token cancel;
  std::function<void(const std::string& notice)> on_restart;  // It failed, and is tried again
};

struct SearchLine {
  std::vector<Move> moves;  // Legal
  std::optional<int> depth;
  std::optional<ReportedScore> score;
  std::vector<int> chances;  // Each seat's, in thousandths; or empty
};

struct MoveRequest : EngineRequest {
  struct Clocks {
    BySeat<Milliseconds> left{};
    Milliseconds increment{0};
  };

  Player player;
  std::optional<Clocks> clocks;
  Milliseconds longest{0};  // The most that it may think. Without clocks, it should use it all

  std::function<void()> on_start;  // It has left the queue
  std::function<void(const SearchLine&)> on_progress;
  // With the time that it thought, not that it queued.
  std::function<void(const absl::StatusOr<RecordedMove>&)> on_done;
};

struct AnalysisRequest : EngineRequest {
  int lines = 1;
  Milliseconds longest{0};

  std::function<void(std::span<const SearchLine>)> on_progress;
  std::function<void(const absl::Status&)> on_done;
};

struct ExplanationRequest : EngineRequest {
  std::optional<Move> move;  // None for the engine's own choice

  std::function<void(const absl::StatusOr<Explanation>&)> on_done;
};

// The mover has not finished.
struct SolutionRequest : EngineRequest {
  Milliseconds longest{0};

  std::function<void(const Solution&)> on_progress;  // Each has moves, and the last is the best
  std::function<void(const absl::Status&)> on_done;
};

class EngineRunner {
 public:
  virtual bool Has(absl::string_view engine) const = 0;

  // Refuses a bot that cannot play these rules or asks for too much, and fills in its defaults. Any
  // other player passes.
  virtual absl::Status Check(Player& player, const Rules& rules,
                             const Allowance& allowance) const = 0;

  // Each returns at once. The last three use the built-in engine at full strength.
  virtual void ChooseMove(MoveRequest request) = 0;
  virtual void Analyse(AnalysisRequest request) = 0;
  virtual void Explain(ExplanationRequest request) = 0;
  virtual void Solve(SolutionRequest request) = 0;

 protected:
  ~EngineRunner() = default;
};

}  // namespace starhop::gui
