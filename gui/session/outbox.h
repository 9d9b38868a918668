// Holds back what a game says until the changes before it are on disk.
#pragma once

#include <functional>
#include <list>
#include <utility>

#include "gui/session/services.h"

namespace starhop::gui {

class Outbox {
 public:
  using Failure = std::function<void(const absl::Status&)>;

  // `on_news` hears that a write has begun to fail, and that it has at last gone through.
  Outbox(Scheduler& scheduler, Task on_news)
      : scheduler_(scheduler), on_news_(std::move(on_news)) {}

  // Counts one more write, whose listener this returns.
  GameStore::Done ExpectWrite() {
    return [this, &scheduler = scheduler_, alive = alive_.token(),
            write = ++expected_](absl::Status status) {
      scheduler.Post(alive, [this, write, status = std::move(status)] { OnWrite(write, status); });
    };
  }

  // In order. One who cannot wait out a failing disk gives `instead`.
  void WhenStored(Task task, Failure instead = nullptr) {
    if (idle()) return task();
    if (instead && !fault_.ok()) return instead(fault_);
    held_.push_back({expected_, std::move(task), std::move(instead)});
  }

  bool idle() const { return stored_ == expected_ && held_.empty(); }

  // Why a write is failing, if one is. All that is said meanwhile piles up here.
  const absl::Status& fault() const { return fault_; }

 private:
  struct Held {
    std::int64_t write = 0;
    Task task;
    Failure instead;
  };

  void OnWrite(std::int64_t write, const absl::Status& status) {
    const bool is_news = std::exchange(fault_, status).ok() != status.ok();
    if (status.ok()) {
      stored_ = write;
      for (; !held_.empty() && held_.front().write <= stored_; held_.pop_front()) {
        held_.front().task();
      }
    } else {
      held_.remove_if([&](const Held& held) {
        if (held.instead) held.instead(status);
        return held.instead != nullptr;
      });
    }
    if (is_news) on_news_();
  }

  Scheduler& scheduler_;
  const Task on_news_;
  absl::Status fault_;
  std::int64_t expected_ = 0;
  std::int64_t stored_ = 0;
  std::list<Held> held_;
  ScopedStopSource alive_;
};

}  // namespace starhop::gui
