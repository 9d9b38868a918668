// The JSON files in which a long run keeps its place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <absl/status/statusor.h>
#include <nlohmann/json.hpp>

#include "tuning/learn/reporter.h"

namespace starhop {

using Json = nlohmann::ordered_json;

// The state in `path`, or `fresh` if there is no such file. `fresh` names the "format", the newest
// "version", and the "settings" that the file must share with it, each under the name of its flag.
// A file of an older version takes on the settings that it lacks.
absl::StatusOr<Json> LoadState(const std::string& path, const Json& fresh);

absl::Status SaveState(const std::string& path, const Json& state);

// For "settings". A seed that was not given is null, which agrees with any.
Json SeedSetting(std::optional<std::uint64_t> seed);

// The run's seed, which is drawn now if the state has none.
std::uint64_t SettleSeed(Json& state, Reporter& reporter);

}  // namespace starhop
