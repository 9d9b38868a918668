#include "platform/process.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <thread>
#include <utility>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

namespace starhop {
namespace {

namespace fs = std::filesystem;

bool IsFile(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

// As a shell in `folder` would find it. Empty if it is not there.
fs::path FindOnPath(const std::string& name, const fs::path& folder) {
  const char* path = std::getenv("PATH");
  if (path == nullptr || absl::StrContains(name, '/')) return {};
  for (const absl::string_view entry : absl::StrSplit(path, ':')) {
    fs::path place = folder / std::string(entry) / name;
    if (IsFile(place) && access(place.c_str(), X_OK) == 0) return place;
  }
  return {};
}

bool OpenPipe(Descriptor& reader, Descriptor& writer) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) return false;
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
  return true;
}

struct ChildEnds {
  Descriptor input, output, errors;
  Descriptor lifeline;  // Not open for a program that is to outlive us
};

// Runs after fork, where only system calls are safe. `failure` gets errno if exec fails.
[[noreturn]] void RunChild(const ChildEnds& ends, const Descriptor& failure,
                           const std::string& directory, const cpu_set_t& cpus, char** arguments) {
  if (ends.lifeline.is_open()) {
    setpgid(0, 0);
  } else {
    setsid();
  }
  dup2(ends.input.get(), STDIN_FILENO);
  dup2(ends.output.get(), STDOUT_FILENO);
  dup2(ends.errors.get(), STDERR_FILENO);

  if (CPU_COUNT(&cpus) > 0) sched_setaffinity(0, sizeof cpus, &cpus);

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
  if (const int lifeline = ends.lifeline.get(); lifeline >= 0) {
    fcntl(lifeline, F_SETFD, 0);
    fcntl(lifeline, F_SETOWN, -getpid());
    fcntl(lifeline, F_SETSIG, SIGKILL);
    fcntl(lifeline, F_SETFL, O_ASYNC);
  }
#endif

  if (directory.empty() || chdir(directory.c_str()) == 0) execv(arguments[0], arguments);
  const int error = errno;
  [[maybe_unused]] const ssize_t count = write(failure.get(), &error, sizeof error);
  _exit(127);
}

// Zero once the program runs, since that closes the pipe.
int AwaitExecError(const Descriptor& failure) {
  int error = 0;
  while (read(failure.get(), &error, sizeof error) < 0 && errno == EINTR) {
  }
  return error;
}

absl::Status NoPipe() {
  return absl::InternalError(absl::StrCat("no pipe can be opened: ", std::strerror(errno)));
}

// Runs the program at `path`, and returns its process id.
absl::StatusOr<int> Launch(std::string path, ProcessSetup command, const ChildEnds& ends) {
  std::vector<char*> arguments = {path.data()};
  for (std::string& word : command.arguments) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  cpu_set_t cpus{};
  for (const int cpu : command.cpus) CPU_SET(cpu, &cpus);
  Descriptor failure_reader, failure_writer;
  if (!OpenPipe(failure_reader, failure_writer)) return NoPipe();

  const auto refusal = [&](absl::StatusCode code, int error) {
    return absl::Status(
        code, absl::StrCat(Quoted(command.program), " cannot be run: ", std::strerror(error)));
  };
  const pid_t pid = fork();
  if (pid < 0) return refusal(absl::StatusCode::kInternal, errno);
  if (pid == 0) RunChild(ends, failure_writer, command.directory, cpus, arguments.data());
  failure_writer = {};
  if (const int error = AwaitExecError(failure_reader); error != 0) {
    waitpid(pid, nullptr, 0);
    return refusal(absl::StatusCode::kUnavailable, error);
  }
  return pid;
}

}  // namespace

absl::StatusOr<std::string> Locate(const ProcessSetup& command) {
  std::error_code ignored;
  const fs::path folder = command.directory;
  if (!folder.empty() && !fs::is_directory(folder, ignored)) {
    return absl::UnavailableError(absl::StrCat("there is no folder ", Quoted(command.directory)));
  }
  std::array places = {folder / command.program, FindOnPath(command.program, folder)};
  if (folder.empty()) std::ranges::reverse(places);
  for (const fs::path& place : places) {
    if (IsFile(place)) return fs::absolute(place, ignored).string();
  }
  std::string message = absl::StrCat("there is no program ", Quoted(command.program));
  if (!folder.empty() && fs::path(command.program).is_relative()) {
    absl::StrAppend(&message, " in the folder ", Quoted(command.directory));
    if (IsFile(command.program)) message += "; to run the one that is here, give its full path";
  }
  if (absl::StrContains(command.program, ' '))
    message += " (arguments must be given apart from it)";
  return absl::UnavailableError(message);
}

absl::StatusOr<Spawned> Spawn(const ProcessSetup& command) {
  absl::StatusOr<std::string> program = Locate(command);
  STARHOP_RETURN_IF_ERROR(program.status());
  signal(SIGPIPE, SIG_IGN);

  Spawned ours;
  ChildEnds theirs;
  if (!OpenPipe(theirs.input, ours.input) || !OpenPipe(ours.output, theirs.output) ||
      !OpenPipe(ours.errors, theirs.errors) || !OpenPipe(theirs.lifeline, ours.lifeline) ||
      !OpenPipe(ours.wake_reader, ours.wake_writer)) {
    return NoPipe();
  }
  for (const Descriptor* end : {&ours.input, &ours.output, &ours.errors, &ours.wake_reader}) {
    fcntl(end->get(), F_SETFL, O_NONBLOCK);
  }
  if (!command.error_path.empty()) {
    ours.errors = {};
    const int file =
        open(command.error_path.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0) {
      return absl::InternalError(
          absl::StrCat("cannot write '", command.error_path, "': ", std::strerror(errno)));
    }
    theirs.errors = Descriptor(file);
  }

  const absl::StatusOr<int> pid = Launch(*program, command, theirs);
  STARHOP_RETURN_IF_ERROR(pid.status());
  ours.pid = *pid;
  return ours;
}

bool StartDetached(const std::string& name, std::vector<std::string> arguments) {
  const fs::path program = FindOnPath(name, {});
  if (program.empty()) return false;
  const auto nowhere = [] { return Descriptor(open("/dev/null", O_RDWR | O_CLOEXEC)); };
  const absl::StatusOr<int> pid =
      Launch(program, {name, std::move(arguments)}, {nowhere(), nowhere(), nowhere()});
  if (pid.ok()) std::thread([child = *pid] { waitpid(child, nullptr, 0); }).detach();
  return pid.ok();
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

}  // namespace starhop
