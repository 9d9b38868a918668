// Decides which engine job runs next. Its caller holds the lock.
#pragma once

#include <array>
#include <functional>
#include <list>
#include <memory>
#include <optional>

#include "gui/server/limits.h"
#include "gui/session/engine_runner.h"
#include "protocol/client/engine.h"

namespace starhop::gui {

struct EngineJob {
  static constexpr int kTries = 3;

  // The last two are studies. An analysis ends early when others wait, but an explanation cannot.
  enum class Kind : std::uint8_t { kBotMove, kAnalysis, kExplanation };

  std::string engine = kBuiltInEngine;
  Rules rules;
  OptionValues options;  // Those that the engine lacks are skipped
  std::shared_ptr<EngineUsage> usage;
  std::stop_token cancel;
  Kind kind = Kind::kExplanation;

  // Runs on a thread of the pool, and must leave the engine idle or killed, or fail. Its token
  // stops when the pool does. After a failure it runs again on a new process, up to kTries times.
  std::function<absl::Status(client::Engine&, const std::stop_token& closing)> work;

  // These run on the loop, unless the job is cancelled by then. A failure's message starts with the
  // engine's name.
  std::function<void()> started;  // May be null. Each try calls it, once it has its slot
  std::function<void(const std::string& notice)> restarted;
  std::function<void(const absl::Status&)> done;

  int failures = 0;

  bool is_study() const { return kind != Kind::kBotMove; }
};

// Whoever has had least engine time goes next, and none saves up credit while it asks for nothing.
// A bot's move goes before any study, and explanations never hold the last of several slots. So
// that bots cannot shut studies out for good, one study gets a turn after each `study_wait`.
class JobQueue {
 public:
  JobQueue(int slots, Milliseconds study_wait) : slots_(slots), study_wait_(study_wait) {}

  void Add(EngineJob job);

  // For a free slot, which the job then holds until Finish. None if no job may start.
  std::optional<EngineJob> Take(Instant now);
  void Finish(const EngineJob& job, Clock::duration elapsed);

  // Whether a job waits for nothing but a slot.
  bool IsShortOfSlots() const;

 private:
  int running(EngineJob::Kind kind) const { return running_[static_cast<std::size_t>(kind)]; }
  bool MayStart(const EngineJob& job) const;

  const int slots_;
  const Milliseconds study_wait_;
  std::list<EngineJob> waiting_;
  std::array<int, 3> running_{};           // By kind
  std::array<Clock::duration, 2> pace_{};  // What the bot and study last served had used
  std::optional<Instant> passed_over_;     // When a bot first went before the waiting studies
};

}  // namespace starhop::gui
