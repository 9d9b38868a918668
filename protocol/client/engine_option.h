// An option as an engine declares it in its handshake.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>
#include <absl/strings/string_view.h>

namespace starhop::client {

struct EngineOption {
  std::string name;
  std::string type;  // check, spin, combo, button or string
  std::string default_value;
  std::optional<double> min, max;
  std::vector<std::string> choices;

  // The `setoption` line, in the engine's own spelling, or why the option cannot take `value`.
  // Empty for a button that is not to be pressed.
  absl::StatusOr<std::string> CommandFor(absl::string_view value) const;
};

// `words` are those that follow "option". None if they give no name.
std::optional<EngineOption> ParseOption(std::span<const absl::string_view> words);

}  // namespace starhop::client
