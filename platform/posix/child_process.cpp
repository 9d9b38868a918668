#include "platform/child_process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <thread>

#include <absl/strings/ascii.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

namespace starhop {
namespace {

int PollTimeout(Instant deadline) {
  const Milliseconds left = std::chrono::ceil<Milliseconds>(deadline - Clock::now());
  return static_cast<int>(std::clamp(left, Milliseconds(0), Milliseconds(1 << 30)).count());
}

// Leaves the child unreaped, so that its number still names its group and nobody else's.
siginfo_t WaitForExit(pid_t pid, Instant deadline) {
  siginfo_t exit{};
  while (waitid(P_PID, pid, &exit, WEXITED | WNOHANG | WNOWAIT) == 0 && exit.si_pid == 0 &&
         Clock::now() < deadline) {
    std::this_thread::sleep_for(Milliseconds(1));
  }
  return exit;
}

}  // namespace

bool ChildProcess::LineBuffer::TakeLine(absl::string_view& line) {
  // UCI lets either character end a line, and a pair of them ends only one.
  if (taken < bytes.size() && std::exchange(after_return, false) && bytes[taken] == '\n') ++taken;
  const std::size_t end = absl::string_view(bytes).find_first_of("\r\n", taken);
  if (end == std::string::npos) return false;
  after_return = bytes[end] == '\r';
  line = absl::StripAsciiWhitespace(absl::string_view(bytes).substr(taken, end - taken));
  taken = end + 1;
  return true;
}

ChildProcess::~ChildProcess() {
  kill(-child_.pid, SIGKILL);
  kill(child_.pid, SIGKILL);  // It may have left the group
  while (waitpid(child_.pid, nullptr, 0) < 0 && errno == EINTR) {
  }
}

absl::Status ChildProcess::Write(absl::string_view text, Instant deadline) {
  last_write_ = Clock::now();
  bytes_since_write_ = 0;
  while (!text.empty()) {
    const ssize_t count = write(child_.input.get(), text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (errno != EAGAIN && errno != EINTR) {
      return ExitReport();
    } else if (pollfd room{child_.input.get(), POLLOUT};
               poll(&room, 1, PollTimeout(deadline)) == 0) {
      return absl::DeadlineExceededError("does not read its input");
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<ChildProcess::Line> ChildProcess::ReadLine(Instant deadline,
                                                          const std::stop_token& cancel) {
  for (absl::string_view line;;) {
    if (cancel.stop_requested()) return absl::CancelledError("was interrupted");
    if (errors_.TakeLine(line)) {
      if (!line.empty()) last_error_line_ = Quoted(line);
      return Line{line, true};
    }
    if (output_.TakeLine(line)) return Line{line, false};
    if (!child_.output.is_open()) return ExitReport();
    STARHOP_RETURN_IF_ERROR(Wait(deadline, cancel));
  }
}

void ChildProcess::AwaitExit(Instant deadline) {
  child_.input = {};
  WaitForExit(child_.pid, deadline);
}

absl::Status ChildProcess::Wait(Instant deadline, const std::stop_token& cancel) {
  const std::stop_callback wake(cancel, [this] {
    [[maybe_unused]] const ssize_t count = write(child_.wake_writer.get(), "", 1);
  });
  std::array<pollfd, 3> watched = {{{child_.output.get(), POLLIN},
                                    {child_.errors.get(), POLLIN},
                                    {child_.wake_reader.get(), POLLIN}}};
  if (poll(watched.data(), watched.size(), PollTimeout(deadline)) == 0 &&
      Clock::now() >= deadline) {
    return absl::DeadlineExceededError("does not answer");
  }
  if (watched[0].revents != 0) STARHOP_RETURN_IF_ERROR(Receive(child_.output, output_));
  if (watched[1].revents != 0) STARHOP_RETURN_IF_ERROR(Receive(child_.errors, errors_));
  if (char byte = 0; watched[2].revents != 0) {
    [[maybe_unused]] const ssize_t count = read(child_.wake_reader.get(), &byte, 1);
  }
  return absl::OkStatus();
}

absl::Status ChildProcess::Receive(Descriptor& from, LineBuffer& buffer) {
  buffer.bytes.erase(0, std::exchange(buffer.taken, 0));
  if (buffer.bytes.size() > kLongestLine) {
    return absl::ResourceExhaustedError("floods its output with a line of over 1 MiB");
  }
  std::array<char, 1 << 16> chunk;
  const ssize_t count = read(from.get(), chunk.data(), chunk.size());
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return absl::OkStatus();
  if (count <= 0) {
    if (!buffer.bytes.empty()) buffer.bytes += '\n';
    from = {};
    return absl::OkStatus();
  }
  buffer.bytes.append(chunk.data(), count);
  bytes_since_write_ += static_cast<double>(count);
  const std::chrono::duration<double> since_write = Clock::now() - last_write_;
  if (bytes_since_write_ > kBurstBytes + kBytesPerSecond * since_write.count()) {
    return absl::ResourceExhaustedError("floods its output with over 4 MiB in one answer");
  }
  return absl::OkStatus();
}

absl::Status ChildProcess::ExitReport() {
  // Pipes close a moment before the exit status is there.
  const siginfo_t exit = WaitForExit(child_.pid, Clock::now() + Milliseconds(500));
  std::string cause = "closes its input or output";
  if (exit.si_pid != 0) {
    cause = exit.si_code == CLD_EXITED ? absl::StrCat("exits with status ", exit.si_status)
                                       : absl::StrCat("crashes with signal ", exit.si_status, " (",
                                                      strsignal(exit.si_status), ")");
  }
  if (child_.errors.is_open()) Receive(child_.errors, errors_).IgnoreError();
  for (absl::string_view line; errors_.TakeLine(line);) {
    if (!line.empty()) last_error_line_ = Quoted(line);
  }
  if (!last_error_line_.empty()) absl::StrAppend(&cause, " after saying ", last_error_line_);
  return absl::UnavailableError(cause);
}

}  // namespace starhop
