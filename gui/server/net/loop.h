// The network thread. All of the server runs on it, but for the disk and the engines.
#pragma once

#include <functional>
#include <memory>
#include <stop_token>

#include "gui/session/model/limits.h"

namespace boost::asio {
class io_context;
}

namespace starhop::gui {

using Task = std::function<void()>;

class Loop {
 public:
  Loop();
  ~Loop();

  // Until Stop.
  void Run();
  void StopOnSignals();

  // Any thread may call these two. A task is skipped if its token is stopped by its turn.
  void Stop();
  void Post(const std::stop_token& unless, Task task);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Work for another thread, which is called off when this is renewed or destroyed. Whatever is
// posted with its token may therefore use the errand's owner.
class Errand {
 public:
  Errand() = default;
  Errand(const Errand&) = delete;
  Errand& operator=(const Errand&) = delete;
  ~Errand() { Cancel(); }

  void Cancel() { source_.request_stop(); }
  std::stop_token Renew() {
    Cancel();
    source_ = std::stop_source();
    return token();
  }
  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
};

// Runs a task later, unless it is set again, cancelled or destroyed first.
class Timer {
 public:
  explicit Timer(Loop& loop);
  ~Timer();

  void Set(Milliseconds delay, Task task);
  void Cancel();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace starhop::gui
