// The session's one thread, and its time.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <utility>

#include "base/time.h"

namespace starhop::gui {

using Task = std::function<void()>;

// A task never runs before the call that gives it returns. It is skipped if its token is stopped by
// its turn.
class Scheduler {
 public:
  virtual Instant Now() const = 0;
  virtual std::int64_t UnixMillis() const = 0;

  // The only one that other threads may call.
  virtual void Post(const std::stop_token& unless, Task task) = 0;

  virtual void PostAfter(Milliseconds delay, const std::stop_token& unless, Task task) = 0;

 protected:
  ~Scheduler() = default;
};

// Stops its token when it is renewed or destroyed, so a task posted with that token may use this
// object's owner.
class ScopedStopSource {
 public:
  ScopedStopSource() = default;
  ScopedStopSource(const ScopedStopSource&) = delete;
  ScopedStopSource& operator=(const ScopedStopSource&) = delete;
  ~ScopedStopSource() { Cancel(); }

  void Cancel() { source_.request_stop(); }
  std::stop_token Renew() {
    Cancel();
    source_ = std::stop_source();
    return token();
  }
  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
};

// Runs a task later, unless it is set again, cancelled or destroyed first.
class Timer {
 public:
  explicit Timer(Scheduler& scheduler) : scheduler_(scheduler) {}

  void Set(Milliseconds delay, Task task) {
    scheduler_.PostAfter(delay, stop_.Renew(), std::move(task));
  }
  void Cancel() { stop_.Cancel(); }

 private:
  Scheduler& scheduler_;
  ScopedStopSource stop_;
};

}  // namespace starhop::gui
