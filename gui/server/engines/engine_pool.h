// A bounded number of engine processes, shared fairly among the tables.
#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "gui/server/engines/catalog.h"
#include "gui/server/net/loop.h"
#include "protocol/client/engine.h"

namespace starhop::gui {

// The engine time that one table has had. Whichever has had least goes next, and none saves up
// credit while it asks for nothing.
struct Share {
  client::Clock::duration used{};
};

struct EngineJob {
  static constexpr int kTries = 3;

  std::string engine = kBuiltInEngine;
  Rules rules;
  OptionValues options;  // Those that the engine lacks are skipped
  std::shared_ptr<Share> share;
  std::stop_token cancel;

  // Runs on a thread of the pool, and must leave the engine idle or fail. Its token stops when the
  // pool does. After a failure it runs again on a new process, up to kTries times in all.
  std::function<absl::Status(client::Engine&, const std::stop_token& closing)> work;

  // These run on the loop, unless the job is cancelled by then. A failure's message starts with the
  // engine's name.
  std::function<void(const std::string& notice)> restarted;
  std::function<void(const absl::Status&)> done;

  int failures = 0;
};

class EnginePool {
 public:
  EnginePool(Loop& loop, const Catalog& catalog, int processes);
  ~EnginePool();

  // Any thread may call these. Long work should end early while others wait.
  void Submit(EngineJob job);
  bool OthersWait() const;

 private:
  struct Process {
    std::string name;
    Rules rules;
    OptionValues options;
    std::weak_ptr<Share> last_share;
    std::unique_ptr<client::Engine> engine;  // Null until it is needed, and after a failure
  };

  void Work(const std::stop_token& closing);
  Process TakeProcess(const EngineJob& job);
  absl::Status Prepare(Process& process, const EngineJob& job,
                       const std::stop_token& closing) const;
  void Report(EngineJob job, const absl::Status& status);

  Loop& loop_;
  const Catalog& catalog_;

  mutable std::mutex mutex_;
  std::condition_variable_any wake_;
  std::list<EngineJob> waiting_;
  std::list<Process> idle_;         // The longest idle first
  client::Clock::duration pace_{};  // What the table last served had used
  std::vector<std::jthread> threads_;
};

}  // namespace starhop::gui
