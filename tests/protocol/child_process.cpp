#include "tests/protocol/child_process.h"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace starhop {
namespace {

template <class Result>
Result Checked(Result result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

void CloseDescriptor(int& descriptor) {
  if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

// Each is the end to read and then the end to write.
struct Wires {
  std::array<int, 2> to_child;
  std::array<int, 2> from_child;
};

Wires Connect(ChildProcess::Wiring wiring) {
  Wires wires{};
  if (wiring == ChildProcess::Wiring::kPipes) {
    Checked(pipe2(wires.to_child.data(), O_CLOEXEC), "pipe");
    Checked(pipe2(wires.from_child.data(), O_CLOEXEC), "pipe");
    return wires;
  }
  constexpr int kFlags = O_RDWR | O_NOCTTY | O_CLOEXEC;
  const int ours = Checked(posix_openpt(kFlags), "posix_openpt");
  Checked(grantpt(ours), "grantpt");
  Checked(unlockpt(ours), "unlockpt");
  const int theirs = Checked(open(ptsname(ours), kFlags), "opening a terminal");
  const auto copy = [](int end) { return Checked(fcntl(end, F_DUPFD_CLOEXEC, 0), "dup"); };
  return {{theirs, ours}, {copy(ours), copy(theirs)}};
}

// Returns an error number, or 0.
int Spawn(const std::vector<std::string>& command, const Wires& wires, pid_t& pid) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (const std::string& word : command) arguments.push_back(const_cast<char*>(word.c_str()));
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, wires.to_child[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, wires.from_child[1], STDOUT_FILENO);
  // We ignore SIGPIPE, which the child must not inherit.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t broken_pipe;
  sigemptyset(&broken_pipe);
  sigaddset(&broken_pipe, SIGPIPE);
  posix_spawnattr_setsigdefault(&attributes, &broken_pipe);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  const int error =
      posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command, Duration patience,
                           Wiring wiring)
    : patience_(patience) {
  std::signal(SIGPIPE, SIG_IGN);
  const Wires wires = Connect(wiring);
  const int error = Spawn(command, wires, pid_);
  close(wires.to_child[0]);
  close(wires.from_child[1]);
  input_ = wires.to_child[1];
  output_ = wires.from_child[0];
  if (error != 0) {
    CloseInput();
    CloseOutput();
    throw std::system_error(error, std::generic_category(), "cannot start " + command[0]);
  }
  fcntl(input_, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  if (pid_ != 0) {
    kill(pid_, SIGKILL);
    waitpid(pid_, nullptr, 0);
  }
  CloseInput();
  CloseOutput();
}

void ChildProcess::Write(absl::string_view text) {
  for (const Deadline deadline = NewDeadline(); !text.empty();) Exchange(text, deadline);
}

std::optional<std::string> ChildProcess::ReadLine() { return ReadLineBy(NewDeadline()); }

std::vector<std::string> ChildProcess::ReadThrough(absl::string_view prefix) {
  const Deadline deadline = NewDeadline();
  std::vector<std::string> lines;
  while (lines.empty() || !absl::StartsWith(lines.back(), prefix)) {
    std::optional<std::string> line = ReadLineBy(deadline);
    if (!line) throw std::runtime_error(absl::StrCat("the output ended before '", prefix, "'"));
    lines.push_back(*std::move(line));
  }
  return lines;
}

void ChildProcess::CloseInput() { CloseDescriptor(input_); }
void ChildProcess::CloseOutput() { CloseDescriptor(output_); }

int ChildProcess::Wait() {
  const Deadline deadline = NewDeadline();
  int status = 0;
  while (Checked(waitpid(pid_, &status, WNOHANG), "waitpid") == 0) {
    if (std::chrono::steady_clock::now() > deadline) throw std::runtime_error("it did not exit");
    std::this_thread::sleep_for(Duration(1));
  }
  pid_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

std::optional<double> ChildProcess::PeakResidentMib() const {
  std::ifstream status(absl::StrCat("/proc/", pid_, "/status"));
  for (std::string word; status >> word;) {
    if (double kib = 0; word == "VmHWM:" && status >> kib) return kib / 1024;
  }
  return std::nullopt;
}

std::optional<std::string> ChildProcess::ReadLineBy(Deadline deadline) {
  while (true) {
    if (const std::size_t end = received_.find('\n', consumed_); end != std::string::npos) {
      const std::size_t begin = std::exchange(consumed_, end + 1);
      return received_.substr(begin, end - begin);
    }
    if (output_ < 0) return std::nullopt;
    received_.erase(0, std::exchange(consumed_, 0));
    absl::string_view nothing;
    Exchange(nothing, deadline);
  }
}

void ChildProcess::Exchange(absl::string_view& unsent, Deadline deadline) {
  std::array<pollfd, 2> ends = {{{output_, POLLIN}, {unsent.empty() ? -1 : input_, POLLOUT}}};
  const auto left = static_cast<int>((deadline - std::chrono::steady_clock::now()) / Duration(1));
  if (left < 0 || Checked(poll(ends.data(), ends.size(), left), "poll") == 0) {
    throw std::runtime_error(absl::StrCat("no answer in ", patience_.count(), " ms"));
  }
  if (ends[0].revents != 0) {
    std::array<char, 1 << 16> buffer;
    const ssize_t count = read(output_, buffer.data(), buffer.size());
    if (count > 0) received_.append(buffer.data(), count);
    if (count <= 0) CloseOutput();
  }
  if (ends[1].revents != 0) {
    unsent.remove_prefix(Checked(write(input_, unsent.data(), unsent.size()), "writing to it"));
  }
}

}  // namespace starhop
