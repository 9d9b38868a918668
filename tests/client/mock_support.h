// What tests of child processes share.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "protocol/client/engine.h"
#include "tests/support/files.h"

namespace starhop {

// See mock_engine.cpp for the habits.
client::EngineSetup MockSetup(const std::string& habit = "", int good_searches = 0);

// A folder that is removed with the object.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string Path(const std::string& name) const { return folder_ + "/" + name; }

  // Returns the path.
  std::string Write(const std::string& name, const std::string& bytes) const;

 private:
  std::string folder_;
};

// Waits for `condition`, far longer than any machine needs.
bool Eventually(const std::function<bool()>& condition);

// How many of the processes that the `Pid File` option has listed in `path` are still running.
int Survivors(const std::string& path);

}  // namespace starhop
