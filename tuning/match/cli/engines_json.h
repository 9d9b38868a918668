// cutechess keeps its users' engines in engines.json, in the current folder or in its own.
#pragma once

#include <string>
#include <vector>

#include <absl/status/statusor.h>

namespace starhop::match {

absl::StatusOr<std::vector<std::string>> ConfiguredEngineNames();

// The engine of that name, as the words of an -engine.
absl::StatusOr<std::vector<std::string>> ConfiguredEngine(const std::string& name);

}  // namespace starhop::match
