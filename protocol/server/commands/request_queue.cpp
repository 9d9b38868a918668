#include "protocol/server/commands/request_queue.h"

#include <utility>

namespace starhop {
namespace {

constexpr std::size_t kBookkeeping = 256;

std::size_t BytesOf(const Request& request) {
  return request.line.size() + request.fault.message().size() + kBookkeeping;
}

}  // namespace

void RequestQueue::Add(Request request) {
  std::unique_lock lock(mutex_);
  // An implied stop comes with a line, which has its own wait.
  may_add_.wait(lock, [&] { return bytes_ < kMostBytes || request.line.empty(); });
  const Order order = request.order();
  const Lane lane = order == Order::kSignal ? kSignals : order == Order::kPing ? kPings : kCommands;
  ++added_;
  if (order == Order::kOption) last_option_ = added_;
  bytes_ += BytesOf(request);
  lanes_[lane].push_back({std::move(request), added_, last_option_});
  lock.unlock();
  may_take_.notify_one();
}

bool RequestQueue::HasRoom() {
  const std::lock_guard lock(mutex_);
  return bytes_ + kBookkeeping < kMostBytes;
}

void RequestQueue::Close() {
  const std::lock_guard lock(mutex_);
  closed_ = true;
  may_take_.notify_one();
}

std::optional<Request> RequestQueue::Take() {
  std::unique_lock lock(mutex_);
  may_take_.wait(lock, [&] { return NextLane() || (closed_ && bytes_ == 0); });
  return Pop();
}

std::optional<Request> RequestQueue::TryTake() {
  const std::lock_guard lock(mutex_);
  return Pop();
}

std::optional<Request> RequestQueue::Pop() {
  const std::optional<Lane> lane = NextLane();
  if (!lane) return std::nullopt;
  Request request = std::move(lanes_[*lane].front().request);
  lanes_[*lane].pop_front();
  bytes_ -= BytesOf(request);
  may_add_.notify_one();
  return request;
}

void RequestQueue::StopJobs() {
  const std::lock_guard lock(mutex_);
  if (job_) job_->Stop();
  for (const Entry& entry : lanes_[kCommands]) {
    if (entry.request.job) entry.request.job->Stop();
  }
}

void RequestQueue::JobStarted(std::shared_ptr<api::SearchControl> job) {
  const std::lock_guard lock(mutex_);
  job_ = std::move(job);
  job_ending_ = false;
}

void RequestQueue::JobEnding() {
  const std::lock_guard lock(mutex_);
  job_ending_ = true;
}

void RequestQueue::JobEnded() {
  const std::lock_guard lock(mutex_);
  job_.reset();
  if (NextLane()) may_take_.notify_one();
}

bool RequestQueue::FrontMayLeave(Lane lane) const {
  if (lanes_[lane].empty()) return false;
  if (!job_ || lane == kSignals) return true;
  // Such a job is gone in a moment, and waiting for it keeps the replies in order.
  if (job_ending_ || job_->signals().stop) return false;
  const Entry& front = lanes_[lane].front();
  if (lane == kCommands) return front.request.order() == Order::kBeside;
  return lanes_[kCommands].empty() || lanes_[kCommands].front().number > front.last_option;
}

std::optional<RequestQueue::Lane> RequestQueue::NextLane() const {
  std::optional<Lane> next;
  for (const Lane lane : {kCommands, kPings, kSignals}) {
    if (!FrontMayLeave(lane)) continue;
    if (!next || lanes_[lane].front().number < lanes_[*next].front().number) next = lane;
  }
  return next;
}

}  // namespace starhop
