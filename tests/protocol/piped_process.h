// A program on the other end of two pipes, for tests and benchmarks.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include "platform/process.h"

namespace starhop {

// Unlike the client's, it hands on every line exactly as written, and puts no bound on output.
// Throws std::runtime_error when a system call fails or the child outlasts `patience`.
class PipedProcess {
 public:
  enum class Wiring : std::uint8_t { kPipes, kTerminal };
  using Duration = std::chrono::milliseconds;

  PipedProcess(const std::vector<std::string>& command, Duration patience,
               Wiring wiring = Wiring::kPipes);
  PipedProcess(const PipedProcess&) = delete;
  PipedProcess& operator=(const PipedProcess&) = delete;
  // Kills the child if it has not been waited for.
  ~PipedProcess();

  // Takes in the child's output meanwhile, so that neither side can block the other.
  void Write(absl::string_view text);

  // None at the end of output.
  std::optional<std::string> ReadLine();

  // The lines up to and including the first that starts with `prefix`.
  std::vector<std::string> ReadThrough(absl::string_view prefix);

  void CloseInput();
  void CloseOutput();

  void Signal(int number) const;

  // The exit status, or 128 plus the signal that ended it.
  int Wait();

  // None where /proc does not tell.
  std::optional<double> PeakResidentMib() const;

 private:
  using Deadline = std::chrono::steady_clock::time_point;

  Deadline NewDeadline() const { return std::chrono::steady_clock::now() + patience_; }
  std::optional<std::string> ReadLineBy(Deadline deadline);
  // Waits until some of `unsent` can be written or some output read, and does so.
  void Exchange(absl::string_view& unsent, Deadline deadline);

  Duration patience_;
  Spawned child_;
  std::string received_;
  std::size_t consumed_ = 0;
};

}  // namespace starhop
