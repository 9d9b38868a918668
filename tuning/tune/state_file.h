// The JSON files in which a long run keeps its place.
#pragma once

#include <string>

#include <absl/status/statusor.h>
#include <nlohmann/json.hpp>

namespace starhop {

using Json = nlohmann::ordered_json;

// The state in `path`, or `fresh` if there is no such file. `fresh` names the "format" and the
// "version" to expect, and any "settings" that the file must share with it.
absl::StatusOr<Json> LoadState(const std::string& path, const Json& fresh);

absl::Status SaveState(const std::string& path, const Json& state);

}  // namespace starhop
