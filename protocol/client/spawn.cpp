#include "protocol/client/spawn.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <utility>

#include <absl/strings/match.h>
#include <absl/synchronization/mutex.h>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/search_path.hpp>
#include <fcntl.h>
#include <sys/resource.h>

#include "engine/text.h"

namespace starhop::client {
namespace {

namespace fs = std::filesystem;

absl::StatusOr<std::string> Locate(const Command& command) {
  std::error_code ignored;
  std::vector<fs::path> places;
  if (!command.directory.empty()) {
    if (!fs::is_directory(command.directory, ignored)) {
      return absl::UnavailableError(absl::StrCat("there is no folder ", Quoted(command.directory)));
    }
    places.push_back(fs::path(command.directory) / command.program);
  }
  if (!absl::StrContains(command.program, '/')) {
    places.emplace_back(boost::process::search_path(command.program).string());
  }
  places.emplace_back(command.program);
  for (const fs::path& place : places) {
    if (fs::is_regular_file(place, ignored)) return fs::absolute(place, ignored).string();
  }
  return absl::UnavailableError(absl::StrCat(
      "there is no program ", Quoted(command.program),
      absl::StrContains(command.program, ' ') ? " (arguments must be given apart from it)" : ""));
}

bool OpenPipe(Descriptor& reader, Descriptor& writer) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return false;
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  return true;
}

struct ChildEnds {
  Descriptor input, output, errors, lifeline;
};

// Runs between fork and exec, where only system calls are safe.
void PrepareChild(const ChildEnds& ends, const std::string& directory) {
  setpgid(0, 0);
  dup2(ends.input.get(), STDIN_FILENO);
  dup2(ends.output.get(), STDOUT_FILENO);
  dup2(ends.errors.get(), STDERR_FILENO);
  if (!directory.empty() && chdir(directory.c_str()) != 0) _exit(126);

  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  signal(SIGPIPE, SIG_DFL);
  signal(SIGXFSZ, SIG_DFL);

#ifdef CLOSE_RANGE_CLOEXEC
  close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
#ifdef F_SETSIG
  // Nothing is ever written to the lifeline, so its only event is the parent's end closing, and the
  // kernel answers that by killing the group. Unlike a parent-death signal, this reaches an engine
  // behind a wrapper script, and does not fire when the thread that forked ends.
  const int lifeline = ends.lifeline.get();
  fcntl(lifeline, F_SETFD, 0);
  fcntl(lifeline, F_SETOWN, -getpid());
  fcntl(lifeline, F_SETSIG, SIGKILL);
  fcntl(lifeline, F_SETFL, O_ASYNC);
#endif
}

}  // namespace

absl::StatusOr<Spawned> Spawn(const Command& command) {
  const absl::StatusOr<std::string> program = Locate(command);
  STARHOP_RETURN_IF_ERROR(program.status());

  // Boost opens a pipe of its own, which a fork on another thread could inherit and hold open.
  static absl::Mutex one_at_a_time(absl::kConstInit);
  const absl::MutexLock lock(&one_at_a_time);
  signal(SIGPIPE, SIG_IGN);

  Spawned ours;
  ChildEnds theirs;
  if (!OpenPipe(theirs.input, ours.input) || !OpenPipe(ours.output, theirs.output) ||
      !OpenPipe(ours.errors, theirs.errors) || !OpenPipe(theirs.lifeline, ours.lifeline) ||
      !OpenPipe(ours.alarm, ours.alarm_bell)) {
    return absl::InternalError(absl::StrCat("no pipe can be opened: ", std::strerror(errno)));
  }
  for (const Descriptor* end : {&ours.input, &ours.output, &ours.errors, &ours.alarm}) {
    fcntl(end->get(), F_SETFL, O_NONBLOCK);
  }

  std::error_code error;
  pid_t failed_child = -1;
  boost::process::child child(
      boost::process::exe = *program, boost::process::args = command.arguments,
      boost::process::extend::on_exec_setup =
          [&](auto&) { PrepareChild(theirs, command.directory); },
      boost::process::extend::on_error = [&](auto& launch, auto&) { failed_child = launch.pid; },
      error);
  if (error) {
    if (failed_child > 0) waitpid(failed_child, nullptr, 0);
    return absl::Status(
        failed_child > 0 ? absl::StatusCode::kUnavailable : absl::StatusCode::kInternal,
        absl::StrCat(Quoted(command.program), " cannot be run: ", error.message()));
  }
  ours.pid = child.id();
  child.detach();
  return ours;
}

std::string SiblingProgram(const std::string& name) {
  std::error_code error;
  const fs::path sibling = fs::read_symlink("/proc/self/exe", error).parent_path() / name;
  return !error && fs::is_regular_file(sibling, error) ? sibling.string() : name;
}

int RaiseFileLimit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised = {limit.rlim_max, limit.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return static_cast<int>(std::min<rlim_t>(limit.rlim_cur, 1 << 30));
}

}  // namespace starhop::client
