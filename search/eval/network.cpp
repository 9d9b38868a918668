#include "search/eval/network.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include <absl/strings/str_format.h>

#include "base/text.h"
#include "platform/paths.h"
#include "search/bytes.h"
#include "search/eval/reach.h"

namespace starhop {
namespace {

constexpr absl::string_view kMagic = "STARHOPN";
constexpr std::uint16_t kVersion = 4;
constexpr std::uintmax_t kLargestFile = 16 << 20;

// Calls `visit(array, limit)` in the file's order. No weight of an array may pass its limit.
template <class MaybeConstNetwork, class Visit>
void ForEachArray(MaybeConstNetwork& network, Visit visit) {
  constexpr int kAny = 1 << 15;
  constexpr int kWeight = Network::kMaxWeight << Network::kWeightBits;
  visit(network.inputs, kAny);
  visit(network.input_biases, kAny);
  visit(network.outputs, kWeight);
  visit(network.policy, kWeight);
  visit(network.move_ranks, kWeight);
  visit(network.hole_costs, kWeight);
  visit(network.wait_costs, kWeight);
  visit(network.reach_inputs, kAny);
  visit(network.reach_biases, kAny);
  visit(network.reach_outputs, kWeight);
}

}  // namespace

absl::Status NetworkShape::Check() const {
  if (width < 64 || width > kMaxWidth || width % 64 != 0) {
    return Invalid("the width is ", width, "; expected a multiple of 64 up to ", kMaxWidth);
  }
  if (policy_width < 32 || policy_width > std::min(width, 256) || policy_width % 32 != 0) {
    return Invalid("the policy width is ", policy_width, "; expected a multiple of 32 up to ",
                   std::min(width, 256));
  }
  if (reach_width < 0 || reach_width > 256 || reach_width % 64 != 0) {
    return Invalid("the reach width is ", reach_width, "; expected a multiple of 64 up to 256");
  }
  return absl::OkStatus();
}

Network::Network(const Rules& for_rules, const NetworkShape& of_shape)
    : rules(for_rules),
      shape(of_shape),
      inputs(PlaneCount(shape.players) * kHoleCount * shape.width),
      input_biases(shape.roles() * shape.width),
      outputs(shape.heads() * shape.features()),
      policy(shape.policies() * 2 * kHoleCount * shape.policy_width),
      move_ranks(shape.policies() * kHoleCount * kHoleCount),
      hole_costs(shape.roles() * kHoleCount),
      wait_costs(shape.heads()),
      reach_inputs(kReachInputCount * shape.reach_width),
      reach_biases(shape.roles() * shape.reach_width),
      reach_outputs(shape.heads() * shape.reach_features()) {}

std::string Network::Name() const { return absl::StrFormat("%dp-%08x", rules.players, checksum); }

std::string NetworkBytes(const Network& network) {
  // The oldest version that can hold it, so that a network keeps its checksum, which is its name.
  const int version = network.shape.has_roles                 ? 4
                      : !network.rules.ends_at_first_finish() ? 3
                      : network.shape.reach_width > 0         ? 2
                                                              : 1;
  std::string bytes(kMagic);
  Put<std::uint16_t>(bytes, version);
  PutRules(bytes, network.rules, version > 2);
  for (const int size : {network.shape.width, network.shape.policy_width}) {
    Put<std::uint16_t>(bytes, size);
  }
  if (version > 1) Put<std::uint16_t>(bytes, network.shape.reach_width);
  ForEachArray(network, [&](const auto& array, int /*limit*/) {
    for (const auto weight : array) Put(bytes, weight);
  });
  Put(bytes, Checksum(bytes));
  return bytes;
}

absl::StatusOr<Network> ParseNetwork(absl::string_view bytes) {
  absl::StatusOr<ByteReader> opened = OpenSealed(bytes, kMagic, kVersion, "network");
  if (!opened.ok()) return opened.status();
  ByteReader& reader = *opened;
  const absl::StatusOr<Rules> rules = reader.GetRules(VersionOf(bytes, kMagic) > 2);
  if (!rules.ok()) return rules.status();
  const NetworkShape shape{rules->players, reader.Get<std::uint16_t>(), reader.Get<std::uint16_t>(),
                           VersionOf(bytes, kMagic) > 1 ? reader.Get<std::uint16_t>() : 0,
                           VersionOf(bytes, kMagic) > 3};
  STARHOP_RETURN_IF_ERROR(shape.Check());

  Network network(*rules, shape);
  bool in_range = true;
  ForEachArray(network, [&](LineVector<std::int16_t>& array, int limit) {
    for (std::int16_t& weight : array) {
      weight = reader.Get<std::int16_t>();
      in_range = in_range && weight >= -limit && weight <= limit;
    }
  });
  network.checksum = SealOf(bytes);
  if (!reader.ReadExactlyAll()) return Invalid("its length does not fit its header");
  if (!in_range) return Invalid("it has a weight out of range");
  return network;
}

absl::StatusOr<Rules> RulesOfNetwork(absl::string_view bytes) {
  return ByteReader(absl::ClippedSubstr(bytes, kMagic.size() + sizeof kVersion))
      .GetRules(VersionOf(bytes, kMagic) > 2);
}

absl::Status ReadNetworkFile(const std::string& path, std::shared_ptr<const Network>& network) {
  const auto refused = [&](absl::string_view why) {
    return Invalid("cannot use the network ", Quoted(path), ": ", why);
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(PathOf(path), error);
  if (error) return refused(error.message());
  if (size > kLargestFile) return refused("it is over 16 MiB, so not a Starhop network");
  std::string bytes(size, '\0');
  if (!std::ifstream(PathOf(path), std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    return refused(std::strerror(errno));
  }
  absl::StatusOr<Network> parsed = ParseNetwork(bytes);
  if (!parsed.ok()) return refused(parsed.status().message());
  network = std::make_shared<Network>(*std::move(parsed));
  return absl::OkStatus();
}

absl::StatusOr<Network> ForRules(Network network, const Rules& rules) {
  if (network.rules.players != rules.players) {
    return Invalid("the network is for ", network.rules.players, " players; expected ",
                   rules.players);
  }
  network.rules = rules;
  return network;
}

}  // namespace starhop
