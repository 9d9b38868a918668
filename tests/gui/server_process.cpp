#include "tests/gui/server_process.h"

#include <stdexcept>

#include <absl/strings/numbers.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/strip.h>

namespace starhop::gui {

ServerProcess::ServerProcess(const std::string& program, const std::string& data,
                             std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--port", "0", "--no-browser", "--data", data});
  absl::StatusOr<Spawned> spawned = Spawn({program, std::move(flags)});
  if (!spawned.ok()) throw std::runtime_error(std::string(spawned.status().message()));
  pid_ = spawned->pid;
  child_ = std::make_unique<ChildProcess>(*std::move(spawned));
  while (port_ == 0) {
    auto line = child_->ReadLine(Clock::now() + std::chrono::minutes(1), {});
    if (!line.ok()) throw std::runtime_error(absl::StrCat("the server ", line.status().message()));
    if (line->is_stderr) continue;
    if (!absl::ConsumePrefix(&line->text, "http://127.0.0.1:") ||
        !absl::SimpleAtoi(line->text, &port_)) {
      throw std::runtime_error("the server's first line is not its address");
    }
  }
}

}  // namespace starhop::gui
