#include <string>
#include <utility>

#include "platform/web/host.h"
#include "search/eval/built_in_networks.h"

namespace starhop {

// The entry is the start of the file, a line break, and the file's name.
std::optional<Network> LoadBuiltInNetwork(absl::string_view entry) {
  const std::string name(entry.substr(entry.rfind('\n') + 1));
  const std::optional<std::string> bytes = FetchAsset(name);
  if (!bytes) return std::nullopt;
  absl::StatusOr<Network> network = ParseNetwork(*bytes);
  if (network.ok() && network->rules == RulesOfNetwork(entry).value()) return *std::move(network);
  ReportDamagedAsset(name);
  return std::nullopt;
}

}  // namespace starhop
