#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include <absl/status/status.h>

namespace starhop {

// Threads that outlive a search, so that starting one costs only a wake-up.
class ThreadPool {
 public:
  ~ThreadPool() { Shrink(1); }

  // The caller counts as one.
  int size() const { return static_cast<int>(helpers_.size()) + 1; }

  // On failure the size stays as it was.
  absl::Status Resize(int size);

  // Calls `task(i)` on thread i, the caller being 0, and returns when all have.
  void Run(const std::function<void(int)>& task);

 private:
  void Shrink(int size);
  void Serve(int index, int tasks_seen);

  std::vector<std::thread> helpers_;
  std::mutex mutex_;
  std::condition_variable work_;
  std::condition_variable done_;
  const std::function<void(int)>* task_ = nullptr;
  int tasks_given_ = 0;
  int busy_ = 0;
  int wanted_ = 1;
};

}  // namespace starhop
