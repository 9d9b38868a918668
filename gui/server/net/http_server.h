// Accepts connections, and bounds their number, their sizes and their waits.
#pragma once

#include <memory>
#include <string>

#include <absl/status/statusor.h>

#include "gui/server/limits.h"
#include "gui/server/net/loop.h"
#include "gui/server/net/site.h"

namespace starhop::gui {

// Whether `address` is a numeric address of the loopback interface.
bool IsLoopback(const std::string& address);

class HttpServer {
 public:
  // Port 0 picks a free one. AlreadyExists if the port is taken.
  static absl::StatusOr<std::unique_ptr<HttpServer>> Bind(Loop& loop, const std::string& host,
                                                          int port, const ServerLimits& limits);

  // Destroys every socket's listener. The loop must have stopped, and not run again.
  virtual ~HttpServer() = default;

  virtual std::string address() const = 0;
  virtual int port() const = 0;
  virtual void Serve(Site& site) = 0;
};

}  // namespace starhop::gui
