// Lines to and from a child process, with a deadline on every wait and a bound on every buffer.
#pragma once

#include <stop_token>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

#include "base/time.h"
#include "platform/process.h"

namespace starhop {

// Errors are Unavailable (it exited), DeadlineExceeded, ResourceExhausted (it flooded) or
// Cancelled. Their messages follow a name: "exits with status 3".
class ChildProcess {
 public:
  static constexpr std::size_t kLongestLine = 1 << 20;
  // After each write the child may send this much at once, and this much more each second.
  static constexpr double kBurstBytes = 4 << 20;
  static constexpr double kBytesPerSecond = 1 << 20;

  struct Line {
    absl::string_view text;  // Valid until the next read
    bool is_stderr = false;
  };

  explicit ChildProcess(Spawned spawned) : child_(std::move(spawned)) {}
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  // Kills it, and whatever it started.
  ~ChildProcess();

  absl::Status Write(absl::string_view text, Instant deadline);

  // A line that has already come is returned even after the deadline.
  absl::StatusOr<Line> ReadLine(Instant deadline, const std::stop_token& cancel);

  // Closes its input, and gives it until the deadline to leave.
  void AwaitExit(Instant deadline);

 private:
  struct LineBuffer {
    std::string bytes;
    std::size_t taken = 0;
    bool after_return = false;

    bool TakeLine(absl::string_view& line);
  };

  absl::Status Wait(Instant deadline, const std::stop_token& cancel);
  absl::Status Receive(Descriptor& from, LineBuffer& buffer);
  absl::Status ExitReport();

  Spawned child_;
  LineBuffer output_, errors_;
  std::string last_error_line_;
  Clock::time_point last_write_ = Clock::now();
  double bytes_since_write_ = 0;
};

}  // namespace starhop
