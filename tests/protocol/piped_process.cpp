#include "tests/protocol/piped_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace starhop {
namespace {

template <class Result>
Result Checked(Result result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

Spawned Start(const std::vector<std::string>& command) {
  absl::StatusOr<Spawned> child = Spawn({command[0], {command.begin() + 1, command.end()}});
  if (!child.ok()) throw std::runtime_error(std::string(child.status().message()));
  return *std::move(child);
}

Spawned StartOnTerminal(std::vector<std::string> command) {
  Descriptor terminal(Checked(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "posix_openpt"));
  Checked(grantpt(terminal.get()), "grantpt");
  Checked(unlockpt(terminal.get()), "unlockpt");
  command.insert(command.begin(),
                 {"sh", "-c", R"(exec "$@" <"$0" >"$0")", ptsname(terminal.get())});
  Spawned child = Start(command);
  child.input = Descriptor(Checked(fcntl(terminal.get(), F_DUPFD_CLOEXEC, 0), "dup"));
  child.output = std::move(terminal);
  return child;
}

// Closes `from` at its end.
std::string ReadSome(Descriptor& from) {
  std::array<char, 1 << 16> buffer;
  const ssize_t count = read(from.get(), buffer.data(), buffer.size());
  if (count > 0) return {buffer.data(), static_cast<std::size_t>(count)};
  if (count == 0 || errno != EAGAIN) from = {};
  return "";
}

}  // namespace

PipedProcess::PipedProcess(const std::vector<std::string>& command, Duration patience,
                           Wiring wiring)
    : patience_(patience),
      child_(wiring == Wiring::kPipes ? Start(command) : StartOnTerminal(command)) {}

PipedProcess::~PipedProcess() {
  if (child_.pid != 0) {
    kill(child_.pid, SIGKILL);
    waitpid(child_.pid, nullptr, 0);
  }
  // A sanitizer's report may be waiting.
  if (child_.errors.is_open()) std::cerr << ReadSome(child_.errors);
}

void PipedProcess::Write(absl::string_view text) {
  for (const Deadline deadline = NewDeadline(); !text.empty();) Exchange(text, deadline);
}

std::optional<std::string> PipedProcess::ReadLine() { return ReadLineBy(NewDeadline()); }

std::vector<std::string> PipedProcess::ReadThrough(absl::string_view prefix) {
  const Deadline deadline = NewDeadline();
  std::vector<std::string> lines;
  while (lines.empty() || !absl::StartsWith(lines.back(), prefix)) {
    std::optional<std::string> line = ReadLineBy(deadline);
    if (!line) throw std::runtime_error(absl::StrCat("the output ended before '", prefix, "'"));
    lines.push_back(*std::move(line));
  }
  return lines;
}

void PipedProcess::CloseInput() { child_.input = {}; }
void PipedProcess::CloseOutput() { child_.output = {}; }

void PipedProcess::Signal(int number) const { kill(child_.pid, number); }

int PipedProcess::Wait() {
  const Deadline deadline = NewDeadline();
  int status = 0;
  while (Checked(waitpid(child_.pid, &status, WNOHANG), "waitpid") == 0) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it did not exit");
    std::this_thread::sleep_for(Duration(1));
  }
  child_.pid = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::optional<double> PipedProcess::PeakResidentMib() const {
  std::ifstream status(absl::StrCat("/proc/", child_.pid, "/status"));
  for (std::string word; status >> word;) {
    if (double kib = 0; word == "VmHWM:" && status >> kib) return kib / 1024;
  }
  return std::nullopt;
}

std::optional<std::string> PipedProcess::ReadLineBy(Deadline deadline) {
  while (true) {
    if (const std::size_t end = received_.find('\n', consumed_); end != std::string::npos) {
      const std::size_t begin = std::exchange(consumed_, end + 1);
      return received_.substr(begin, end - begin);
    }
    if (!child_.output.is_open()) return std::nullopt;
    received_.erase(0, std::exchange(consumed_, 0));
    absl::string_view nothing;
    Exchange(nothing, deadline);
  }
}

void PipedProcess::Exchange(absl::string_view& unsent, Deadline deadline) {
  std::array<pollfd, 3> ends = {{{child_.output.get(), POLLIN},
                                 {unsent.empty() ? -1 : child_.input.get(), POLLOUT},
                                 {child_.errors.get(), POLLIN}}};
  const auto left = static_cast<int>((deadline - std::chrono::steady_clock::now()) / Duration(1));
  if (left < 0 || Checked(poll(ends.data(), ends.size(), left), "poll") == 0) {
    throw std::runtime_error(absl::StrCat("no answer in ", patience_.count(), " ms"));
  }
  if (ends[0].revents != 0) received_ += ReadSome(child_.output);
  if (ends[2].revents != 0) std::cerr << ReadSome(child_.errors);
  if (ends[1].revents != 0) {
    unsent.remove_prefix(
        Checked(write(child_.input.get(), unsent.data(), unsent.size()), "writing to it"));
  }
}

}  // namespace starhop
