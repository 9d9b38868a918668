// Runs a bounded number of engine jobs at once, and keeps their processes for the next.
#pragma once

#include <condition_variable>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "gui/server/engines/catalog.h"
#include "gui/server/engines/job_queue.h"
#include "gui/session/scheduler.h"

namespace starhop::gui {

class EnginePool {
 public:
  EnginePool(Scheduler& scheduler, const Catalog& catalog, const ServerLimits& limits);
  ~EnginePool();

  // Any thread may call these. Long work should end early while others wait.
  void Submit(EngineJob job);
  bool OthersWait() const;

 private:
  struct Process {
    std::string name;
    Rules rules;
    OptionValues options;
    std::weak_ptr<EngineUsage> last_usage;
    std::unique_ptr<client::Engine> engine;  // Null until it is started
  };

  void Work(const std::stop_token& closing);
  Process TakeProcess(const EngineJob& job);
  absl::Status Prepare(Process& process, const EngineJob& job,
                       const std::stop_token& closing) const;
  void Report(EngineJob job, const absl::Status& status);

  Scheduler& scheduler_;
  const Catalog& catalog_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  JobQueue queue_;
  std::list<Process> idle_;  // The longest idle first. No engine has more than there are threads
  std::vector<std::jthread> threads_;
};

}  // namespace starhop::gui
