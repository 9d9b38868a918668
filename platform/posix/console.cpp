// The engine's only calls to the operating system. A port replaces this file.
#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

#include "platform/console.h"
#include "platform/memory.h"

namespace starhop {
namespace {

// After a failed read or write. Some managers hand us descriptors that do not block.
bool WaitToRetry(int descriptor, short event) {
  if (errno == EINTR) return true;
  if (errno != EAGAIN) return false;
  pollfd wanted{.fd = descriptor, .events = event};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

absl::string_view Variable(const char* name) { return absl::NullSafeStringView(std::getenv(name)); }

}  // namespace

void PrepareConsole() { std::signal(SIGPIPE, SIG_IGN); }

bool ConsoleIsInteractive() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

bool ConsoleShowsColour() {
  return isatty(STDOUT_FILENO) != 0 && Variable("NO_COLOR").empty() && Variable("TERM") != "dumb";
}

std::size_t ReadFromConsole(std::span<char> buffer) {
  while (true) {
    const ssize_t count = read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count >= 0) return count;
    if (!WaitToRetry(STDIN_FILENO, POLLIN)) return 0;
  }
}

void WriteToConsole(absl::string_view text) {
  while (!text.empty()) {
    const ssize_t count = write(STDOUT_FILENO, text.data(), text.size());
    if (count >= 0) {
      text.remove_prefix(count);
    } else if (!WaitToRetry(STDOUT_FILENO, POLLOUT)) {
      // Other threads are still running, so destructors must not.
      if (errno == EPIPE) std::_Exit(EXIT_SUCCESS);
      std::perror("starhop: cannot write to standard output");
      std::_Exit(EXIT_FAILURE);
    }
  }
}

std::optional<std::uint64_t> AvailableMemory() {
  std::ifstream system("/proc/meminfo");
  std::string word;
  while (system >> word && word != "MemAvailable:") {
  }
  std::uint64_t kibibytes = 0;
  if (!(system >> kibibytes)) return std::nullopt;
  std::uint64_t available = kibibytes * 1024;
  for (const char* container_limit :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    std::uint64_t bytes = 0;
    if (std::ifstream(container_limit) >> bytes) available = std::min(available, bytes);
  }
  return available;
}

void UseOneHeap() {
#ifdef M_ARENA_MAX
  mallopt(M_ARENA_MAX, 1);
#endif
}

void PreferHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t size) {
#ifdef MADV_HUGEPAGE
  madvise(start, size, MADV_HUGEPAGE);
#endif
}

}  // namespace starhop
