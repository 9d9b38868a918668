// HTTP and WebSocket to a port on loopback, for the tests and the load benchmark.
#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "tests/session/line.h"

namespace starhop::gui {

// Host is loopback unless it is given.
using Headers = std::map<std::string, std::string>;

struct Fetched {
  int status = 0;  // 0 if no response came
  Headers headers;
  std::string body;
};

Fetched Fetch(int port, const std::string& method, const std::string& target,
              const std::string& body = "", const Headers& headers = {});

// A bare TCP connection. Its calls block.
class Wire {
 public:
  explicit Wire(int port);
  ~Wire();

  void Write(const std::string& bytes);
  Fetched Read();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

// Null if the server refuses. All lines belong to one thread.
std::unique_ptr<Line> Dial(int port, const std::string& target, const Headers& headers = {});

// Hands one event to its line's listener, waiting at most this long for it.
void PollLines(std::chrono::nanoseconds wait);

}  // namespace starhop::gui
