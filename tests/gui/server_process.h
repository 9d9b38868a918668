#pragma once

#include <memory>
#include <string>
#include <vector>

#include "platform/child_process.h"

namespace starhop::gui {

// The real program, on a free port. Destroying it is `kill -9`.
class ServerProcess {
 public:
  // Throws if it does not start.
  ServerProcess(const std::string& program, const std::string& data,
                std::vector<std::string> flags = {});

  int port() const { return port_; }
  pid_t pid() const { return pid_; }
  ChildProcess& child() { return *child_; }

 private:
  std::unique_ptr<ChildProcess> child_;
  pid_t pid_ = 0;
  int port_ = 0;
};

}  // namespace starhop::gui
