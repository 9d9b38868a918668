#include "search/eval/network_library.h"

#include <string_view>
#include <utility>

namespace starhop {

// Generated from search/networks/, after any network that the build was told to embed. The first
// for a set of rules is the one used.
std::vector<std::string_view> EmbeddedNetworkFiles();

namespace {

const std::vector<std::shared_ptr<const Network>>& Embedded() {
  static const auto kNetworks = [] {
    std::vector<std::shared_ptr<const Network>> networks;
    for (const std::string_view file : EmbeddedNetworkFiles()) {
      networks.push_back(
          std::make_shared<Network>(ParseNetwork({file.data(), file.size()}).value()));
    }
    return networks;
  }();
  return kNetworks;
}

// Whether a network for the standard rules beats the classical evaluation under these.
bool StandardNetworkHelps(const Rules& rules) { return rules.marbles == 10 || rules.players == 2; }

}  // namespace

NetworkLibrary::NetworkLibrary() : networks_(Embedded()) {}

void NetworkLibrary::Add(std::shared_ptr<const Network> network) {
  const Network* replaced = TrainedFor(network->rules);
  std::erase_if(networks_, [replaced](const auto& known) { return known.get() == replaced; });
  networks_.insert(networks_.begin(), std::move(network));
}

const Network* NetworkLibrary::Choose(const Rules& rules, EvalKind kind) const {
  if (kind == EvalKind::kClassical) return nullptr;
  if (const Network* exact = TrainedFor(rules)) return exact;
  if (kind == EvalKind::kAuto && !StandardNetworkHelps(rules)) return nullptr;
  return TrainedFor({.players = rules.players});
}

const Network* NetworkLibrary::TrainedFor(Rules rules) const {
  for (const std::shared_ptr<const Network>& network : networks_) {
    rules.round_limit = network->rules.round_limit;
    if (network->rules == rules) return network.get();
  }
  return nullptr;
}

}  // namespace starhop
