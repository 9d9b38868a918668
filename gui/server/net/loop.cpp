#include "gui/server/net/loop.h"

#include <csignal>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

namespace starhop::gui {

struct Loop::Parts {
  boost::asio::io_context context{1};
  boost::asio::signal_set signals{context};
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::Run() {
  const auto busy = boost::asio::make_work_guard(context());
  context().run();
}

void Loop::StopOnSignals() {
  // Catching SIGHUP too would undo nohup.
  for (const int signal : {SIGINT, SIGTERM}) parts_->signals.add(signal);
  parts_->signals.async_wait([this](const boost::system::error_code&, int) {
    parts_->signals.clear();  // So that a second one ends the process at once
    Stop();
  });
}

void Loop::Stop() { context().stop(); }

void Loop::Post(const std::stop_token& unless, Task task) {
  boost::asio::post(context(), [unless, task = std::move(task)] {
    if (!unless.stop_requested()) task();
  });
}

boost::asio::io_context& Loop::context() { return parts_->context; }

struct Timer::Parts {
  explicit Parts(Loop& loop) : timer(loop.context()) {}

  boost::asio::steady_timer timer;
  Errand errand;  // Asio cannot cancel a wait that is already due
};

Timer::Timer(Loop& loop) : parts_(std::make_unique<Parts>(loop)) {}
Timer::~Timer() = default;

void Timer::Set(Milliseconds delay, Task task) {
  parts_->timer.expires_after(delay);
  parts_->timer.async_wait(
      [unless = parts_->errand.Renew(), task = std::move(task)](const boost::system::error_code&) {
        if (!unless.stop_requested()) task();
      });
}

void Timer::Cancel() {
  parts_->errand.Cancel();
  parts_->timer.cancel();
}

}  // namespace starhop::gui
