#include "platform/network.h"

#include <algorithm>
#include <array>
#include <fstream>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_format.h>
#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include "base/text.h"

namespace starhop {
namespace {

// Bridges of containers and virtual machines, and tunnels, seldom lead to the home network.
int Likelihood(const ifaddrs& interface, const std::string& address) {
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
    if (const int likelihood = Likelihood(*at, text); likelihood > most) {
      most = likelihood;
      best = text;
    }
  }
  freeifaddrs(interfaces);
  return best;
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

}  // namespace starhop
