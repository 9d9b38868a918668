#include "protocol/client/engine_option.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/match.h>
#include <absl/strings/numbers.h>

#include "base/text.h"

namespace starhop::client {
namespace {

std::optional<double> NumberIn(absl::string_view text) {
  double number = 0;
  if (!absl::SimpleAtod(text, &number) || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace

absl::StatusOr<std::string> EngineOption::CommandFor(absl::string_view value) const {
  const auto refusal = [&](const auto&... expected) {
    return Invalid("cannot take ", Quoted(value), " for option ", Quoted(name), "; expected ",
                   expected...);
  };
  if (value.find_first_of("\r\n") != value.npos) return refusal("one line");
  if (type == "button") {
    return absl::EqualsIgnoreCase(value, "false") ? "" : absl::StrCat("setoption name ", name);
  }
  if (type == "spin") {
    const std::optional<double> number = NumberIn(value);
    if (!number) return refusal("a number");
    if (min && *number < *min) return refusal("at least ", *min);
    if (max && *number > *max) return refusal("at most ", *max);
  }
  std::vector<absl::string_view> allowed(choices.begin(), choices.end());
  if (type == "check") allowed = {"true", "false"};
  if (!allowed.empty()) {
    const auto found = std::ranges::find_if(
        allowed, [&](absl::string_view choice) { return absl::EqualsIgnoreCase(choice, value); });
    if (found == allowed.end()) return refusal(Alternatives(allowed));
    value = *found;
  }
  return absl::StrCat("setoption name ", name, " value ", value.empty() ? "<empty>" : value);
}

std::optional<EngineOption> ParseOption(std::span<const absl::string_view> words) {
  if (words.empty() || words[0] != "name") return std::nullopt;
  EngineOption option;
  std::string min, max;
  std::string* field = &option.name;
  for (const absl::string_view word : words.subspan(1)) {
    // A name or a string's default may hold any of the later keywords.
    const bool free_text =
        field == &option.name || (field == &option.default_value && option.type == "string");
    if (field == &option.name && word == "type") {
      field = &option.type;
    } else if (!free_text && word == "default") {
      field = &option.default_value;
    } else if (!free_text && (word == "min" || word == "max")) {
      field = word == "min" ? &min : &max;
    } else if (!free_text && word == "var") {
      field = &option.choices.emplace_back();
    } else {
      absl::StrAppend(field, field->empty() ? "" : " ", word);
    }
  }
  if (option.name.empty()) return std::nullopt;
  option.min = NumberIn(min);
  option.max = NumberIn(max);
  return option;
}

}  // namespace starhop::client
