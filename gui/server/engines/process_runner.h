// Runs a session's engine requests on child processes.
#pragma once

#include <memory>

#include "gui/server/engines/engine_pool.h"
#include "gui/session/engine_runner.h"

namespace starhop::gui {

class ProcessRunner final : public EngineRunner {
 public:
  ProcessRunner(Scheduler& scheduler, const Catalog& catalog, const ServerLimits& limits)
      : scheduler_(scheduler),
        catalog_(catalog),
        grace_(limits.engine_grace),
        pool_(scheduler, catalog, limits) {}

  bool Has(absl::string_view engine) const override { return catalog_.Find(engine) != nullptr; }
  absl::Status Check(Player& player, const Rules& rules,
                     const Allowance& allowance) const override {
    return catalog_.Check(player, rules, allowance);
  }

  void ChooseMove(MoveRequest request) override;
  void Analyse(AnalysisRequest request) override;
  void Explain(ExplanationRequest request) override;
  void Solve(SolutionRequest request) override;

 private:
  struct Analysis;

  void RunSlice(const std::shared_ptr<Analysis>& analysis);

  Scheduler& scheduler_;
  const Catalog& catalog_;
  const Milliseconds grace_;
  EnginePool pool_;
};

}  // namespace starhop::gui
