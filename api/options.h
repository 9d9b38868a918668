// An engine option: declared once, and read by the handshake, `help` and `setoption`.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

#include "protocol/server/parse/words.h"

namespace starhop {

struct Option {
  std::string name;
  absl::string_view help;
  std::string declaration;  // As the handshake gives it: "type spin default 1 min 1 max 8"
  std::function<absl::Status(absl::string_view value)> set;  // Changes nothing if it fails
};

// Each of these checks a value before `set` sees it.
template <class Value>
using Setter = std::function<absl::Status(Value)>;

Option SpinOption(absl::string_view name, absl::string_view help, int initial, int min, int max,
                  Setter<int> set);
Option CheckOption(absl::string_view name, absl::string_view help, bool initial, Setter<bool> set);
// `initial` and the value set are indices into `choices`.
Option ComboOption(absl::string_view name, absl::string_view help, int initial,
                   std::vector<absl::string_view> choices, Setter<int> set);
// Starts empty.
Option StringOption(absl::string_view name, absl::string_view help, Setter<std::string> set);
Option ButtonOption(absl::string_view name, absl::string_view help, std::function<void()> press);

// The setter of an option that only has to be remembered.
template <class Field>
auto StoreIn(Field& field) {
  return [&field](auto value) {
    field = static_cast<Field>(value);
    return absl::OkStatus();
  };
}

// Takes the words after `setoption`.
absl::Status SetOption(std::span<const Option> options, Words words);

// The same for `Name=Value`.
absl::Status AssignOption(std::span<const Option> options, absl::string_view assignment);

}  // namespace starhop
