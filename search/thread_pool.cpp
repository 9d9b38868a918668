#include "search/thread_pool.h"

#include <system_error>

#include <absl/strings/str_cat.h>

namespace starhop {

absl::Status ThreadPool::Resize(int size) {
  const int old_size = this->size();
  Shrink(size);
  try {
    while (this->size() < size) {
      helpers_.emplace_back(&ThreadPool::Serve, this, this->size(), tasks_given_);
    }
  } catch (const std::system_error& error) {
    const int started = this->size();
    Shrink(old_size);
    return absl::ResourceExhaustedError(absl::StrCat("Threads cannot be ", size,
                                                     "; expected at most the ", started,
                                                     " that the system allows: ", error.what()));
  }
  return absl::OkStatus();
}

void ThreadPool::Run(const std::function<void(int)>& task) {
  {
    const std::lock_guard lock(mutex_);
    task_ = &task;
    ++tasks_given_;
    busy_ = size() - 1;
    work_.notify_all();
  }
  task(0);
  std::unique_lock lock(mutex_);
  while (busy_ > 0) done_.wait(lock);
}

void ThreadPool::Shrink(int size) {
  {
    const std::lock_guard lock(mutex_);
    wanted_ = size;
    work_.notify_all();
  }
  for (; this->size() > size; helpers_.pop_back()) helpers_.back().join();
}

void ThreadPool::Serve(int index, int tasks_seen) {
  std::unique_lock lock(mutex_);
  while (index < wanted_) {
    if (tasks_seen == tasks_given_) {
      work_.wait(lock);
      continue;
    }
    tasks_seen = tasks_given_;
    const std::function<void(int)>& task = *task_;
    lock.unlock();
    task(index);
    lock.lock();
    if (--busy_ == 0) done_.notify_one();
  }
}

}  // namespace starhop
