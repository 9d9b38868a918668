#include "gui/server/engines/engine_pool.h"

#include <algorithm>
#include <tuple>

#include "base/text.h"

namespace starhop::gui {
namespace {

// Some rules do not fit with others, so the way leads through the defaults, which fit with any.
absl::Status ChangeRules(client::Engine& engine, const Rules& from, const Rules& to,
                         const std::stop_token& closing) {
  if (from == to) return absl::OkStatus();
  auto old = ChangedRules(from);
  std::ranges::reverse(old);
  for (const auto& [name, value] : old) {
    STARHOP_RETURN_IF_ERROR(engine.SetOption(name, FindRuleOption(name)->ValueIn({}), closing));
  }
  for (const auto& [name, value] : ChangedRules(to)) {
    STARHOP_RETURN_IF_ERROR(engine.SetOption(name, value, closing));
  }
  return absl::OkStatus();
}

}  // namespace

EnginePool::EnginePool(Scheduler& scheduler, const Catalog& catalog, const ServerLimits& limits)
    : scheduler_(scheduler), catalog_(catalog), queue_(limits.engine_processes, limits.study_wait) {
  for (int i = 0; i < limits.engine_processes; ++i) {
    threads_.emplace_back(std::bind_front(&EnginePool::Work, this));
  }
}

EnginePool::~EnginePool() {
  for (std::jthread& thread : threads_) thread.request_stop();
}

void EnginePool::Submit(EngineJob job) {
  const std::lock_guard lock(mutex_);
  queue_.Add(std::move(job));
  wake_.notify_one();
}

bool EnginePool::OthersWait() const {
  const std::lock_guard lock(mutex_);
  return queue_.IsShortOfSlots();
}

void EnginePool::Work(const std::stop_token& closing) {
  while (true) {
    std::unique_lock lock(mutex_);
    std::optional<EngineJob> job;
    wake_.wait(lock, closing, [&] { return (job = queue_.Take(Clock::now())).has_value(); });
    if (closing.stop_requested()) return;
    Process process = TakeProcess(*job);
    lock.unlock();

    if (job->started) scheduler_.Post(job->cancel, job->started);
    const Instant start = Clock::now();
    absl::Status status = Prepare(process, *job, closing);
    if (status.ok()) status = job->work(*process.engine, closing);
    if (!status.ok() && process.engine) process.engine->Kill();

    lock.lock();
    queue_.Finish(*job, Clock::now() - start);
    if (process.engine && process.engine->running()) idle_.push_back(std::move(process));
    wake_.notify_one();  // The end of an explanation may let another start
    lock.unlock();
    Report(*std::move(job), status);
  }
}

// The idle process of the job's engine that needs least change, or else one yet to be started.
EnginePool::Process EnginePool::TakeProcess(const EngineJob& job) {
  const auto best = std::ranges::max_element(idle_, {}, [&](const Process& process) {
    return std::tuple(process.name == job.engine, process.last_usage.lock() == job.usage,
                      process.options == job.options, process.rules == job.rules);
  });
  if (best == idle_.end() || best->name != job.engine) return {job.engine, job.rules};
  Process process = std::move(*best);
  idle_.erase(best);
  return process;
}

absl::Status EnginePool::Prepare(Process& process, const EngineJob& job,
                                 const std::stop_token& closing) const {
  const EngineEntry* entry = catalog_.Find(job.engine);
  if (entry == nullptr) return absl::NotFoundError("is not plugged in");
  if (!process.engine) {
    process.engine = std::make_unique<client::Engine>(client::EngineSetup{entry->command});
    STARHOP_RETURN_IF_ERROR(process.engine->Start(job.rules, closing));
  }
  client::Engine& engine = *process.engine;
  if (process.rules == job.rules && process.options == job.options &&
      process.last_usage.lock() == job.usage) {
    return absl::OkStatus();
  }
  STARHOP_RETURN_IF_ERROR(ChangeRules(engine, process.rules, job.rules, closing));
  process.rules = job.rules;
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
  process.last_usage = job.usage;
  // What it learned for another game, or at another strength, must not help it now.
  return engine.NewGame(closing);
}

void EnginePool::Report(EngineJob job, const absl::Status& status) {
  const std::string fault = absl::StrCat(job.engine, " ", status.message());
  if (status.ok() || absl::IsNotFound(status) || ++job.failures == EngineJob::kTries) {
    scheduler_.Post(job.cancel, std::bind_front(std::move(job.done),
                                                status.ok() ? status : absl::InternalError(fault)));
  } else {
    scheduler_.Post(job.cancel, std::bind_front(job.restarted, fault + ". It has been restarted."));
    Submit(std::move(job));
  }
}

}  // namespace starhop::gui
