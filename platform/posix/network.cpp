#include "platform/network.h"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <thread>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"

namespace starhop::gui {
namespace {

// Bridges of containers and virtual machines, and tunnels, seldom lead to the home network.
int Promise(const ifaddrs& interface, const std::string& address) {
  const bool is_bridge = std::ranges::any_of(
      std::array{"docker", "br-", "virbr", "veth", "vmnet", "vbox", "lxc", "lxd", "podman"},
      [&](const char* start) { return absl::StartsWith(interface.ifa_name, start); });
  const bool is_tunnel = (interface.ifa_flags & IFF_POINTOPOINT) != 0;
  if (is_bridge || is_tunnel || absl::StartsWith(address, "169.254.")) return 1;
  return absl::StartsWith(address, "192.168.") ? 3 : 2;
}

}  // namespace

std::vector<std::string> MachineNames() {
  char buffer[256] = {};
  if (gethostname(buffer, sizeof buffer - 1) != 0) return {};
  const std::string name = absl::AsciiStrToLower(buffer);
  return {name, name.substr(0, name.find('.')) + ".local"};
}

std::optional<std::string> HomeNetworkAddress() {
  ifaddrs* interfaces = nullptr;
  if (getifaddrs(&interfaces) != 0) return std::nullopt;
  std::optional<std::string> best;
  int most = 0;
  for (const ifaddrs* at = interfaces; at != nullptr; at = at->ifa_next) {
    if (at->ifa_addr == nullptr || at->ifa_addr->sa_family != AF_INET) continue;
    if ((at->ifa_flags & IFF_RUNNING) == 0 || (at->ifa_flags & IFF_LOOPBACK) != 0) continue;
    char text[INET_ADDRSTRLEN] = {};
    inet_ntop(AF_INET, &reinterpret_cast<const sockaddr_in*>(at->ifa_addr)->sin_addr, text,
              sizeof text);
    if (const int promise = Promise(*at, text); promise > most) {
      most = promise;
      best = text;
    }
  }
  freeifaddrs(interfaces);
  return best;
}

std::string DefaultDataFolder() {
  // The XDG specification has a relative path ignored.
  const char* data = std::getenv("XDG_DATA_HOME");
  if (data != nullptr && data[0] == '/') return std::string(data) + "/starhop";
  const char* home = std::getenv("HOME");
  return home == nullptr || home[0] == '\0' ? "" : std::string(home) + "/.local/share/starhop";
}

bool IsOwnConnection(int client_port, int server_port) {
  // The columns of proc_net(5).
  constexpr std::size_t kLocal = 1, kRemote = 2, kUser = 7;
  bool found = false;
  for (const char* path : {"/proc/net/tcp", "/proc/net/tcp6"}) {
    std::ifstream sockets(path);
    for (std::string line; std::getline(sockets, line);) {
      const std::vector<absl::string_view> columns = SplitWords(line);
      if (columns.size() <= kUser ||
          !absl::EndsWith(columns[kLocal], absl::StrFormat(":%04X", client_port)) ||
          !absl::EndsWith(columns[kRemote], absl::StrFormat(":%04X", server_port))) {
        continue;
      }
      if (columns[kUser] != absl::StrCat(geteuid())) return false;
      found = true;
    }
  }
  return found;
}

bool OpenInBrowser(const std::string& url) {
  // A browser must not hold our port or our terminal, nor be ended by our Ctrl-C.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_RDWR, 0);
  }
  posix_spawn_file_actions_addclosefrom_np(&files, STDERR_FILENO + 1);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

  pid_t child = 0;
  const bool started =
      std::ranges::any_of(std::array{"xdg-open", "sensible-browser"}, [&](const char* opener) {
        const char* words[] = {opener, url.c_str(), nullptr};
        return posix_spawnp(&child, opener, &files, &attributes, const_cast<char**>(words),
                            environ) == 0;
      });
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (started) std::thread([child] { waitpid(child, nullptr, 0); }).detach();
  return started;
}

}  // namespace starhop::gui
