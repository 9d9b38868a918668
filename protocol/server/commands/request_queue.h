// The requests that have been read, and the rules for which of them takes effect next.
#pragma once

#include <array>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>

#include "api/search_control.h"
#include "protocol/server/commands/request.h"

namespace starhop {

// Requests leave in the order they came, except while a job holds some of them up: then the rest
// pass as their Order allows. One thread adds, one takes, and a third runs the jobs.
//
// The locks here and in the rest of the server are the standard ones: the thread sanitizer cannot
// see through those of a packaged Abseil.
class RequestQueue {
 public:
  static constexpr std::size_t kMostBytes = 8 << 20;

  // Blocks while kMostBytes are waiting.
  void Add(Request request);

  // Whether a line's requests can be added without blocking.
  bool HasRoom();

  // No more will be added.
  void Close();

  // Blocks until a request may take effect. None once closed and empty.
  std::optional<Request> Take();

  // None if it would have to wait.
  std::optional<Request> TryTake();

  // Stops the running job, and every waiting one as soon as it starts.
  void StopJobs();

  void JobStarted(std::shared_ptr<api::SearchControl> job);
  // Comes before the job's last output. Whoever reads that takes the engine to be idle, so what
  // they send next must not be reordered as if it were busy.
  void JobEnding();
  void JobEnded();

 private:
  // Each lane keeps its own order, so only the three fronts ever compete.
  enum Lane : std::uint8_t { kCommands, kPings, kSignals, kLaneCount };

  struct Entry {
    Request request;
    std::uint64_t number;
    std::uint64_t last_option;  // The number of the latest option up to here, or 0
  };

  bool FrontMayLeave(Lane lane) const;
  std::optional<Lane> NextLane() const;
  std::optional<Request> Pop();

  std::mutex mutex_;
  std::condition_variable may_take_;
  std::condition_variable may_add_;
  std::array<std::deque<Entry>, kLaneCount> lanes_;
  std::size_t bytes_ = 0;
  std::uint64_t added_ = 0;
  std::uint64_t last_option_ = 0;
  bool closed_ = false;
  std::shared_ptr<api::SearchControl> job_;  // Null when idle
  bool job_ending_ = false;
};

}  // namespace starhop
