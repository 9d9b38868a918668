#include "platform/web/host.h"

#include "base/time.h"
#include "platform/console.h"

extern "C" {
bool host_poll();
std::size_t host_read(char* buffer, std::size_t capacity);
void host_write(const char* text, std::size_t size);
std::size_t host_fetch(const char* name);  // Its size, or 0
void host_take_fetched(char* buffer);
void host_damaged(const char* name);
}

namespace starhop {

bool ConsoleHasInput() {
  constexpr Milliseconds kInterval{8};
  static Clock::time_point next_poll;
  if (Clock::now() < next_poll) return false;
  if (host_poll()) return true;
  next_poll = Clock::now() + kInterval;
  return false;
}

std::optional<std::string> FetchAsset(const std::string& name) {
  std::string bytes(host_fetch(name.c_str()), '\0');
  if (bytes.empty()) return std::nullopt;
  host_take_fetched(bytes.data());
  return bytes;
}

void ReportDamagedAsset(const std::string& name) { host_damaged(name.c_str()); }

bool ConsoleIsInteractive() { return false; }

bool ConsoleShowsColour() { return false; }

std::size_t ReadFromConsole(std::span<char> buffer) {
  return host_read(buffer.data(), buffer.size());
}

void WriteToConsole(absl::string_view text) { host_write(text.data(), text.size()); }

}  // namespace starhop
