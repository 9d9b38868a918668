#include "gui/server/engines/job_queue.h"

#include <algorithm>
#include <numeric>

namespace starhop::gui {

void JobQueue::Add(EngineJob job) {
  std::erase_if(waiting_, [](const EngineJob& old) { return old.cancel.stop_requested(); });
  job.usage->used = std::max(job.usage->used, pace_[job.is_study()]);
  waiting_.push_back(std::move(job));
}

std::optional<EngineJob> JobQueue::Take(Instant now) {
  using enum EngineJob::Kind;
  const bool study_is_due = passed_over_ && now - *passed_over_ >= study_wait_ &&
                            running(kAnalysis) + running(kExplanation) == 0;
  const auto next = std::ranges::min_element(waiting_, {}, [&](const EngineJob& job) {
    return std::tuple(!MayStart(job), job.is_study() != study_is_due, job.usage->used);
  });
  if (next == waiting_.end() || !MayStart(*next)) return std::nullopt;
  EngineJob job = std::move(*next);
  waiting_.erase(next);

  if (job.is_study() || std::ranges::none_of(waiting_, &EngineJob::is_study)) {
    passed_over_.reset();
  } else if (!passed_over_) {
    passed_over_ = now;
  }
  pace_[job.is_study()] = std::max(pace_[job.is_study()], job.usage->used);
  ++running_[static_cast<std::size_t>(job.kind)];
  return job;
}

void JobQueue::Finish(const EngineJob& job, Clock::duration elapsed) {
  --running_[static_cast<std::size_t>(job.kind)];
  // A long search on an idle machine must not starve its game once the machine is busy.
  job.usage->used += std::min<Clock::duration>(elapsed, AllowanceFor(false).move_time);
}

bool JobQueue::IsShortOfSlots() const {
  const int free = slots_ - std::accumulate(running_.begin(), running_.end(), 0);
  return std::ranges::count_if(waiting_, std::bind_front(&JobQueue::MayStart, this)) > free;
}

bool JobQueue::MayStart(const EngineJob& job) const {
  if (job.cancel.stop_requested()) return false;
  return job.kind != EngineJob::Kind::kExplanation || running(job.kind) < std::max(slots_ - 1, 1);
}

}  // namespace starhop::gui
