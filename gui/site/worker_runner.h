// The session's engines, which are the npm package's bots.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "api/options/option_table.h"
#include "gui/session/engine_runner.h"
#include "gui/site/effects.h"

namespace starhop::gui {

class WorkerRunner final : public EngineRunner {
 public:
  explicit WorkerRunner(Effects& effects);

  // As `engines` in the setup.
  Json Describe() const;

  bool Has(absl::string_view engine) const override;
  absl::Status Check(Player& player, const Rules& rules, const Allowance& allowance) const override;
  void ChooseMove(MoveRequest request) override;
  void Analyse(AnalysisRequest request) override;
  void Explain(ExplanationRequest request) override;
  void Solve(SolutionRequest request) override;

  // Progress, a restart, or the end, which comes even to a job that was cancelled.
  void OnNews(const Json& news);

 private:
  // Their values are in the forms of the package's types.
  struct Listeners {
    std::function<void(const Position&, const Json&)> on_progress;
    std::function<void(const Position&, const absl::StatusOr<Json>&)> on_done;
  };

  struct Job {
    Position position;
    EngineRequest request;
    Listeners listeners;
    std::optional<std::stop_callback<std::function<void()>>> on_cancel;
  };

  void Start(const EngineRequest& request, Json work, Listeners listeners);

  Effects& effects_;
  api::OptionTable offered_;  // Setting one only checks the value
  std::map<int, Job> jobs_;
  int last_job_ = 0;
};

}  // namespace starhop::gui
