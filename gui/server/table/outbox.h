// Holds back what a table says until the changes before it are on disk.
#pragma once

#include <functional>
#include <list>

#include "gui/server/table/services.h"

namespace starhop::gui {

class Outbox {
 public:
  using Failure = std::function<void(const absl::Status&)>;

  // `on_failure` hears that the disk refuses a write. The store keeps trying it.
  Outbox(Loop& loop, Failure on_failure) : loop_(loop), on_failure_(std::move(on_failure)) {}

  // Counts one more write, whose listener this returns.
  Store::Done ExpectWrite() {
    return [this, &loop = loop_, alive = alive_.token(), write = ++expected_](absl::Status status) {
      loop.Post(alive, [this, write, status = std::move(status)] { Hear(write, status); });
    };
  }

  // In order. One who cannot wait out a failing disk gives `instead`.
  void WhenStored(Task task, Failure instead = nullptr) {
    if (idle()) return task();
    held_.push_back({expected_, std::move(task), std::move(instead)});
  }

  bool idle() const { return stored_ == expected_ && held_.empty(); }

 private:
  struct Held {
    std::int64_t write = 0;
    Task task;
    Failure instead;
  };

  void Hear(std::int64_t write, const absl::Status& status) {
    if (!status.ok()) {
      on_failure_(status);
      held_.remove_if([&](const Held& held) {
        if (held.instead) held.instead(status);
        return held.instead != nullptr;
      });
      return;
    }
    stored_ = write;
    for (; !held_.empty() && held_.front().write <= stored_; held_.pop_front())
      held_.front().task();
  }

  Loop& loop_;
  const Failure on_failure_;
  std::int64_t expected_ = 0;
  std::int64_t stored_ = 0;
  std::list<Held> held_;
  Errand alive_;
};

}  // namespace starhop::gui
