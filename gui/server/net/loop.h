// The network thread. All of the server runs on it, but for the disk and the engines.
#pragma once

#include <memory>
#include <stop_token>

#include "gui/session/scheduler.h"

namespace boost::asio {
class io_context;
}

namespace starhop::gui {

class Loop final : public Scheduler {
 public:
  Loop();
  ~Loop();

  // Until Stop, which any thread may call.
  void Run();
  void Stop();

  Instant Now() const override { return Clock::now(); }
  std::int64_t UnixMillis() const override { return starhop::UnixMillis(); }
  void Post(const std::stop_token& unless, Task task) override;
  void PostAfter(Milliseconds delay, const std::stop_token& unless, Task task) override;

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace starhop::gui
