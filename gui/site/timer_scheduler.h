// The session's scheduler, on the worker's timers.
#pragma once

#include <deque>
#include <map>
#include <utility>

#include "gui/session/scheduler.h"
#include "gui/site/effects.h"

namespace starhop::gui {

class TimerScheduler final : public Scheduler {
 public:
  // No task that is further off than this ever runs.
  static constexpr Milliseconds kNever = std::chrono::days(20);

  explicit TimerScheduler(Effects& effects) : effects_(effects) {}

  Instant Now() const override { return Clock::now(); }
  std::int64_t UnixMillis() const override { return starhop::UnixMillis(); }

  void Post(const std::stop_token& unless, Task task) override {
    ready_.push_back({unless, std::move(task)});
  }

  void PostAfter(Milliseconds delay, const std::stop_token& unless, Task task) override {
    if (delay.count() <= 0) return Post(unless, std::move(task));
    if (delay >= kNever) return;
    waiting_[++last_timer_] = {unless, std::move(task)};
    effects_.push_back({{"type", "timer"}, {"timer", last_timer_}, {"delay", delay.count()}});
  }

  void OnTimer(int timer) {
    if (auto due = waiting_.extract(timer)) ready_.push_back(std::move(due.mapped()));
  }

  void RunReady() {
    for (; !ready_.empty(); ready_.pop_front()) {
      if (!ready_.front().unless.stop_requested()) ready_.front().task();
    }
    std::erase_if(waiting_, [](const auto& entry) { return entry.second.unless.stop_requested(); });
  }

 private:
  struct Entry {
    std::stop_token unless;
    Task task;
  };

  Effects& effects_;
  std::deque<Entry> ready_;
  std::map<int, Entry> waiting_;
  int last_timer_ = 0;
};

}  // namespace starhop::gui
