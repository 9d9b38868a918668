#include "platform/console.h"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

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

std::vector<std::string> ArgumentsOf(int argc, const char* const* argv) {
  return {argv + std::min(argc, 1), argv + argc};
}

void PrepareConsole() { std::signal(SIGPIPE, SIG_IGN); }

bool ConsoleIsInteractive() { return isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0; }

bool ConsoleShowsColour() { return IsAnsiTerminal(stdout) && Variable("NO_COLOR").empty(); }

bool IsAnsiTerminal(std::FILE* stream) {
  return isatty(fileno(stream)) != 0 && Variable("TERM") != "dumb";
}

int TerminalColumns(std::FILE* stream) {
  winsize window{};
  ioctl(fileno(stream), TIOCGWINSZ, &window);
  return window.ws_col > 1 ? window.ws_col : 80;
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

}  // namespace starhop
