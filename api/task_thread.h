#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace starhop::api {

// Runs tasks in turn on a thread that is started once, so that none waits for a thread to start.
class TaskThread {
 public:
  TaskThread() : thread_([this] { Loop(); }) {}

  // Waits for every task.
  ~TaskThread();

  void Add(std::function<void()> task);

 private:
  void Loop();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> tasks_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace starhop::api
