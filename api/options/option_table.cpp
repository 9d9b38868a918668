#include "api/options/option_table.h"

#include <algorithm>
#include <array>
#include <utility>

#include <absl/strings/match.h>

#include "base/text.h"

namespace starhop::api {
namespace {

using Value = Option::Value;

absl::StatusOr<std::string> Choose(const Option& option, absl::string_view text,
                                   std::span<const absl::string_view> choices) {
  for (const absl::string_view choice : choices) {
    if (absl::EqualsIgnoreCase(choice, text)) return std::string(choice);
  }
  return Invalid(option.name, " cannot be ", Quoted(text), "; expected ", Alternatives(choices));
}

template <class T>
absl::StatusOr<Value> AsValue(const absl::StatusOr<T>& read) {
  if (!read.ok()) return read.status();
  return Value(*read);
}

absl::StatusOr<Value> ValueFor(const Option& option, const std::string& text) {
  using enum Option::Type;
  if (option.type == kSpin) return AsValue(ParseNumber(option.name, text, option.min, option.max));
  if (option.type == kCombo) return AsValue(Choose(option, text, option.choices));
  if (option.type == kString) return Value(text);
  if (option.type == kButton) return Value();
  constexpr std::array<absl::string_view, 2> kTruths = {"true", "false"};
  const absl::StatusOr<std::string> truth = Choose(option, text, kTruths);
  if (!truth.ok()) return truth.status();
  return Value(*truth == "true");
}

template <class T>
auto Applying(Setter<T> set) {
  return [set = std::move(set)](const Value& value) { return set(std::get<T>(value)); };
}

}  // namespace

std::string ValueText(const Value& value) {
  if (const int* number = std::get_if<int>(&value)) return absl::StrCat(*number);
  if (const bool* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  const std::string* text = std::get_if<std::string>(&value);
  return text == nullptr ? "" : *text;
}

Option SpinOption(absl::string_view name, absl::string_view help, int initial, int min, int max,
                  Setter<int> set) {
  return {std::string(name),       help, Option::Type::kSpin, initial, min, max, {},
          Applying(std::move(set))};
}

Option CheckOption(absl::string_view name, absl::string_view help, bool initial, Setter<bool> set) {
  Option option{std::string(name), help, Option::Type::kCheck, initial};
  option.apply = Applying(std::move(set));
  return option;
}

Option ComboOption(absl::string_view name, absl::string_view help, int initial,
                   std::vector<absl::string_view> choices, Setter<int> set) {
  Option option{std::string(name), help, Option::Type::kCombo, std::string(choices[initial])};
  option.choices = choices;
  option.apply = [choices = std::move(choices), set = std::move(set)](const Value& value) {
    const absl::string_view choice = std::get<std::string>(value);
    return set(static_cast<int>(std::ranges::find(choices, choice) - choices.begin()));
  };
  return option;
}

Option StringOption(absl::string_view name, absl::string_view help, Setter<std::string> set) {
  Option option{std::string(name), help, Option::Type::kString, std::string()};
  option.apply = Applying(std::move(set));
  return option;
}

Option ButtonOption(absl::string_view name, absl::string_view help, std::function<void()> press) {
  Option option{std::string(name), help, Option::Type::kButton};
  option.apply = [press = std::move(press)](const Value& /*value*/) {
    press();
    return absl::OkStatus();
  };
  return option;
}

void OptionTable::Add(Option option, absl::string_view before) {
  options_.insert(options_.begin() + IndexOf(before), std::move(option));
}

const Option* OptionTable::Find(absl::string_view name) const {
  const std::size_t index = IndexOf(name);
  return index == options_.size() ? nullptr : &options_[index];
}

absl::Status OptionTable::Set(absl::string_view name, const Value& value) {
  const std::size_t index = IndexOf(name);
  if (index == options_.size()) return absl::NotFoundError(Quoted(name) + " is not an option");
  Option& option = options_[index];
  absl::StatusOr<Value> checked = ValueFor(option, ValueText(value));
  STARHOP_RETURN_IF_ERROR(checked.status());
  STARHOP_RETURN_IF_ERROR(option.apply(*checked));
  option.value = *std::move(checked);
  return absl::OkStatus();
}

std::size_t OptionTable::IndexOf(absl::string_view name) const {
  const auto is_named = [name](const Option& option) {
    return absl::EqualsIgnoreCase(option.name, name);
  };
  return std::ranges::find_if(options_, is_named) - options_.begin();
}

}  // namespace starhop::api
