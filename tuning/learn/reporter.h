#pragma once

#include <cstdint>
#include <stop_token>
#include <utility>

#include <absl/strings/string_view.h>

namespace starhop {

// Where a long job reports its progress, and learns that it should stop.
class Reporter {
 public:
  explicit Reporter(std::stop_token stop = {}) : stop_(std::move(stop)) {}
  virtual ~Reporter() = default;

  virtual void Say(absl::string_view line) = 0;

  // A fresh seed, so that a second run gives new evidence. It is shown, for repeating the run.
  virtual std::uint64_t DrawSeed() = 0;

  virtual void Begin(std::int64_t done_before) = 0;
  virtual void Show(std::int64_t done, std::int64_t total, absl::string_view unit) = 0;

  bool should_stop() const { return stop_.stop_requested(); }
  const std::stop_token& stop_token() const { return stop_; }

 private:
  std::stop_token stop_;
};

}  // namespace starhop
