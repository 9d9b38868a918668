#include "gui/server/net/loop.h"

#include <optional>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace starhop::gui {

struct Loop::Parts {
  boost::asio::io_context context{1};
};

Loop::Loop() : parts_(std::make_unique<Parts>()) {}
Loop::~Loop() = default;

void Loop::Run() {
  const auto busy = boost::asio::make_work_guard(context());
  context().run();
}

void Loop::Stop() { context().stop(); }

void Loop::Post(const std::stop_token& unless, Task task) {
  boost::asio::post(context(), [unless, task = std::move(task)] {
    if (!unless.stop_requested()) task();
  });
}

boost::asio::io_context& Loop::context() { return parts_->context; }

void Loop::PostAfter(Milliseconds delay, const std::stop_token& unless, Task task) {
  struct Wait {
    Wait(boost::asio::io_context& io, Milliseconds time) : timer(io, time) {}

    boost::asio::steady_timer timer;
    std::optional<std::stop_callback<Task>>
        on_stop;  // Frees a long wait as soon as it is called off
  };
  const auto wait = std::make_shared<Wait>(context(), delay);
  wait->timer.async_wait([wait, unless, task = std::move(task)](const boost::system::error_code&) {
    if (!unless.stop_requested()) task();
  });
  wait->on_stop.emplace(unless, [&timer = wait->timer] { timer.cancel(); });
}

}  // namespace starhop::gui
