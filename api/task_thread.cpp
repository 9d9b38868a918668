#include "api/task_thread.h"

#include <new>
#include <utility>

namespace starhop {

JobThread::JobThread(Inbox& inbox, Output& output)
    : inbox_(inbox), output_(output), thread_([this] { Loop(); }) {}

JobThread::~JobThread() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void JobThread::Start(std::shared_ptr<JobControl> control, Work work) {
  inbox_.JobStarted(control);
  {
    const std::lock_guard lock(mutex_);
    control_ = std::move(control);
    work_ = std::move(work);
  }
  changed_.notify_one();
}

void JobThread::Loop() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return control_ || closing_; });
    const std::shared_ptr<JobControl> control = std::exchange(control_, nullptr);
    if (!control) return;
    const Work work = std::exchange(work_, nullptr);
    lock.unlock();

    std::string last_lines;
    try {
      last_lines = work(*control);
    } catch (const std::bad_alloc&) {
      output_.WriteError(OutOfMemory("this command"));
    }
    inbox_.JobEnding();
    output_.Write(last_lines);
    inbox_.JobEnded();
  }
}

}  // namespace starhop
