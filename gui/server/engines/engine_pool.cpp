#include "gui/server/engines/engine_pool.h"

#include <algorithm>

#include "engine/text.h"

namespace starhop::gui {

EnginePool::EnginePool(Loop& loop, const Catalog& catalog, int processes)
    : loop_(loop), catalog_(catalog), idle_(processes) {
  for (int i = 0; i < processes; ++i) {
    threads_.emplace_back(std::bind_front(&EnginePool::Work, this));
  }
}

EnginePool::~EnginePool() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void EnginePool::Submit(EngineJob job) {
  const std::lock_guard lock(mutex_);
  std::erase_if(waiting_, [](const EngineJob& old) { return old.cancel.stop_requested(); });
  job.share->used = std::max(job.share->used, pace_);
  waiting_.push_back(std::move(job));
  wake_.notify_one();
}

bool EnginePool::OthersWait() const {
  const std::lock_guard lock(mutex_);
  return waiting_.size() > idle_.size();
}

void EnginePool::Work(const std::stop_token& closing) {
  std::unique_lock lock(mutex_);
  while (wake_.wait(lock, closing, [this] { return !waiting_.empty(); }) &&
         !closing.stop_requested()) {
    const auto next = std::ranges::min_element(
        waiting_, {}, [](const EngineJob& job) { return job.share->used; });
    EngineJob job = std::move(*next);
    waiting_.erase(next);
    if (job.cancel.stop_requested()) continue;
    pace_ = std::max(pace_, job.share->used);
    Process process = TakeProcess(job);
    lock.unlock();

    const Instant start = Now();
    absl::Status status = Prepare(process, job, closing);
    if (status.ok()) status = job.work(*process.engine, closing);
    if (!status.ok() && process.engine) {
      process.engine->Kill();
      process.engine.reset();
    }

    lock.lock();
    // A long analysis on an idle machine must not starve its table once the machine is busy.
    job.share->used +=
        std::min<client::Clock::duration>(Now() - start, AllowanceFor(false).move_time);
    idle_.insert(process.engine ? idle_.end() : idle_.begin(), std::move(process));
    lock.unlock();
    Report(std::move(job), status);
    lock.lock();
  }
}

// The one that needs least change, or else the one longest idle.
EnginePool::Process EnginePool::TakeProcess(const EngineJob& job) {
  const auto best = std::ranges::max_element(idle_, {}, [&](const Process& process) {
    if (!process.engine || process.name != job.engine || process.rules != job.rules) return 0;
    return 1 + (process.last_share.lock() == job.share) + (process.options == job.options);
  });
  Process process = std::move(*best);
  idle_.erase(best);
  return process;
}

absl::Status EnginePool::Prepare(Process& process, const EngineJob& job,
                                 const std::stop_token& closing) const {
  const EngineEntry* entry = catalog_.Find(job.engine);
  if (entry == nullptr) return absl::NotFoundError("is no longer plugged in");
  if (!process.engine || process.name != job.engine || process.rules != job.rules) {
    process = {job.engine, job.rules};
    process.engine = std::make_unique<client::Engine>(client::EngineSetup{entry->command});
    STARHOP_RETURN_IF_ERROR(process.engine->Start(job.rules, closing));
  }
  client::Engine& engine = *process.engine;
  if (process.options == job.options && process.last_share.lock() == job.share) {
    return absl::OkStatus();
  }
  for (const client::EngineOption& option : entry->options) {
    const auto value_in = [&](const OptionValues& values) {
      const auto found = values.find(option.name);
      return found == values.end() ? option.default_value : found->second;
    };
    const std::string value = value_in(job.options);
    if (value == value_in(process.options)) continue;
    STARHOP_RETURN_IF_ERROR(engine.SetOption(option.name, value, closing));
  }
  process.options = job.options;
  process.last_share = job.share;
  // What it learned for another table, or at another strength, must not help it now.
  return engine.NewGame(closing);
}

void EnginePool::Report(EngineJob job, const absl::Status& status) {
  const std::string fault = absl::StrCat(job.engine, " ", status.message());
  if (status.ok() || absl::IsNotFound(status) || ++job.failures == EngineJob::kTries) {
    loop_.Post(job.cancel, std::bind_front(std::move(job.done),
                                           status.ok() ? status : absl::InternalError(fault)));
  } else {
    loop_.Post(job.cancel, std::bind_front(job.restarted, fault + ". It has been restarted."));
    Submit(std::move(job));
  }
}

}  // namespace starhop::gui
