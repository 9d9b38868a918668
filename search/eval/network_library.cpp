#include "search/eval/network_library.h"

#include <list>
#include <mutex>
#include <optional>
#include <string_view>
#include <utility>

#include "search/eval/built_in_networks.h"

namespace starhop {
namespace {

bool Serves(const Rules& trained, Rules rules) {
  rules.round_limit = trained.round_limit;
  return trained == rules;
}

// Any thread may use it.
class EmbeddedNetworks {
 public:
  explicit EmbeddedNetworks(const std::vector<std::string_view>& files) {
    for (const std::string_view file : files) entries_.emplace_back(file);
  }

  const Network* For(const Rules& rules) {
    for (Entry& entry : entries_) {
      if (!Serves(entry.rules, rules)) continue;
      const std::lock_guard lock(entry.mutex);
      if (!entry.network) entry.network = LoadBuiltInNetwork(entry.bytes);
      return entry.network ? &*entry.network : nullptr;
    }
    return nullptr;
  }

 private:
  struct Entry {
    explicit Entry(std::string_view file)
        : bytes(file.data(), file.size()), rules(RulesOfNetwork(bytes).value()) {}

    absl::string_view bytes;
    Rules rules;
    std::mutex mutex;
    std::optional<Network> network;
  };

  std::list<Entry> entries_;
};

template <auto kFiles>
const Network* EmbeddedFor(const Rules& rules) {
  static EmbeddedNetworks networks(kFiles());
  return networks.For(rules);
}

// Whether a network for the standard rules beats the classical evaluation under these.
bool StandardNetworkHelps(const Rules& rules) { return rules.marbles == 10 || rules.players == 2; }

}  // namespace

void NetworkLibrary::Add(std::shared_ptr<const Network> network) {
  std::erase_if(added_, [&](const auto& known) { return Serves(known->rules, network->rules); });
  added_.push_back(std::move(network));
}

const Network* NetworkLibrary::Strongest(const Rules& rules, EvalKind kind) const {
  if (kind == EvalKind::kClassical) return nullptr;
  // The kind of jump changes play most, then the number of marbles, and then the teams.
  const int players = rules.players;
  for (const Rules& near :
       {rules,
        {.players = players, .marbles = rules.marbles, .jumps = rules.jumps, .teams = rules.teams},
        {.players = players, .marbles = rules.marbles, .jumps = rules.jumps},
        {.players = players, .jumps = rules.jumps},
        {.players = players, .marbles = rules.marbles},
        {.players = players}}) {
    if (const Network* added = AddedFor(near)) return added;
    if (const Network* embedded = EmbeddedFor<StrongestNetworkFiles>(near)) return embedded;
  }
  return ForLevels(rules, kind);
}

const Network* NetworkLibrary::ForLevels(const Rules& rules, EvalKind kind) const {
  if (kind == EvalKind::kClassical) return nullptr;
  if (const Network* exact = AddedFor(rules)) return exact;
  if (kind == EvalKind::kAuto && !StandardNetworkHelps(rules)) return nullptr;
  const Rules standard{.players = rules.players};
  const Network* added = AddedFor(standard);
  return added != nullptr ? added : EmbeddedFor<LevelNetworkFiles>(standard);
}

const Network* NetworkLibrary::AddedFor(const Rules& rules) const {
  for (const std::shared_ptr<const Network>& network : added_) {
    if (Serves(network->rules, rules)) return network.get();
  }
  return EmbeddedFor<ChosenNetworkFiles>(rules);
}

}  // namespace starhop
