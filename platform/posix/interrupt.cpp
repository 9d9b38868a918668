#include "platform/interrupt.h"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "base/time.h"

namespace starhop {
namespace {

std::atomic<int> exit_status = 0;
std::atomic<int> times_resumed = 0;

}  // namespace

std::stop_source CatchInterrupts() {
  signal(SIGPIPE, SIG_IGN);
  signal(SIGXFSZ, SIG_IGN);

  struct sigaction on_resume {};
  on_resume.sa_handler = [](int) { ++times_resumed; };
  on_resume.sa_flags = SA_RESTART;
  sigaction(SIGCONT, &on_resume, nullptr);

  sigset_t caught;
  sigemptyset(&caught);
  sigaddset(&caught, SIGINT);
  sigaddset(&caught, SIGTERM);
  struct sigaction on_hangup {};
  sigaction(SIGHUP, nullptr, &on_hangup);
  if (on_hangup.sa_handler != SIG_IGN) sigaddset(&caught, SIGHUP);  // Ignored under nohup
  pthread_sigmask(SIG_BLOCK, &caught, nullptr);

  std::stop_source source;
  std::thread([source, caught]() mutable {
    int number = 0;
    sigwait(&caught, &number);
    exit_status = 128 + number;
    source.request_stop();
    // `timeout` and job schedulers signal both the process and its group, which is one request.
    const Clock::time_point echo_end = Clock::now() + std::chrono::milliseconds(200);
    while (sigwait(&caught, &number) != 0 || Clock::now() < echo_end) {
    }
    std::_Exit(128 + number);
  }).detach();
  return source;
}

int InterruptedStatus() { return exit_status; }

int TimesResumed() { return times_resumed; }

}  // namespace starhop
