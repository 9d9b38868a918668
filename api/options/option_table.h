// Options as one typed table, which a protocol or a binding lists and sets.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/string_view.h>

namespace starhop::api {

struct Option {
  enum class Type : std::uint8_t { kSpin, kCheck, kCombo, kString, kButton };

  // An int for a spin, a bool for a check, text for a combo or a string, and nothing for a button.
  using Value = std::variant<std::monostate, int, bool, std::string>;

  std::string name;
  absl::string_view help;
  Type type = Type::kButton;
  Value initial;
  int min = 0, max = 0;                             // Of a spin
  std::vector<absl::string_view> choices;           // Of a combo
  std::function<absl::Status(const Value&)> apply;  // Gets only a value that fits
  Value value = initial;                            // As last set
};

// "16", "true" or the text itself.
std::string ValueText(const Option::Value& value);

// Changes nothing if it fails.
template <class T>
using Setter = std::function<absl::Status(T)>;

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

// Names and choices may be given in any letter case.
class OptionTable {
 public:
  // At the end, or ahead of the option named `before`.
  void Add(Option option, absl::string_view before = "");

  std::span<const Option> all() const { return options_; }

  // Null if there is none.
  const Option* Find(absl::string_view name) const;

  // Text is read as a value of the option's type, and any value presses a button. The error is
  // NotFound for an unknown name, and nothing has then changed, as after any other.
  absl::Status Set(absl::string_view name, const Option::Value& value = {});

 private:
  std::size_t IndexOf(absl::string_view name) const;

  std::vector<Option> options_;
};

}  // namespace starhop::api
