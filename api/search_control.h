#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <utility>

#include "search/limits.h"

namespace starhop::api {

// How a host with one thread hears its user during a search. Either call may steer the search.
struct EventLoop {
  std::function<void()> poll;  // Handles any event that is waiting
  std::function<void()> wait;  // Handles the next event, whenever it comes
};

// Steers one search from any thread, even before it starts. Each search has its own, so a stop can
// never reach the next.
class SearchControl {
 public:
  explicit SearchControl(bool pondering = false, EventLoop loop = {})
      : wait_(std::move(loop.wait)) {
    signals_.pondering = pondering;
    signals_.poll = std::move(loop.poll);
  }

  const Signals& signals() const { return signals_; }

  void Stop() { Set(signals_.stop, true); }
  void EndPondering() { Set(signals_.pondering, false); }

  // Whether a search that has finished must still keep its move to itself.
  bool Holds(bool infinite) const { return !signals_.stop && (infinite || signals_.pondering); }

  void AwaitRelease(bool infinite) {
    while (wait_ && Holds(infinite)) wait_();
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !Holds(infinite); });
  }

 private:
  void Set(std::atomic<bool>& signal, bool value) {
    const std::lock_guard lock(mutex_);
    signal = value;
    changed_.notify_all();
  }

  Signals signals_;
  std::function<void()> wait_;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace starhop::api
