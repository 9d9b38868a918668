#include "tests/client/mock_support.h"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <thread>

#include <absl/strings/match.h>

namespace starhop {

client::EngineSetup MockSetup(const std::string& habit, int good_searches) {
  return {.command = {MOCK_ENGINE, {habit, std::to_string(good_searches)}}};
}

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "starhop-XXXXXX") {
  if (mkdtemp(folder_.data()) == nullptr) std::abort();
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::Write(const std::string& name, const std::string& bytes) const {
  std::ofstream(Path(name), std::ios::binary) << bytes;
  return Path(name);
}

bool Eventually(const std::function<bool()>& condition) {
  const Instant deadline = Clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (Clock::now() > deadline) return false;
    std::this_thread::sleep_for(Milliseconds(2));
  }
  return true;
}

int Survivors(const std::string& path) {
  int count = 0;
  std::ifstream pids(path);
  for (std::string pid; pids >> pid;) {
    const std::string state = Contents("/proc/" + pid + "/stat");
    const bool is_zombie = absl::StrContains(state, ") Z ");
    if (!state.empty() && !is_zombie) ++count;
  }
  return count;
}

}  // namespace starhop
