#include "api/options.h"

#include <algorithm>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_join.h>

#include "base/text.h"

namespace starhop {
namespace {

// How GUIs write a string with nothing in it.
constexpr char kEmpty[] = "<empty>";

Words::iterator FindWord(Words words, absl::string_view wanted) {
  return std::ranges::find_if(
      words, [wanted](absl::string_view word) { return absl::EqualsIgnoreCase(word, wanted); });
}

const Option* FindOption(std::span<const Option> options, absl::string_view name) {
  const auto found = std::ranges::find_if(
      options, [name](const Option& option) { return absl::EqualsIgnoreCase(option.name, name); });
  return found == options.end() ? nullptr : &*found;
}

}  // namespace

Option SpinOption(absl::string_view name, absl::string_view help, int initial, int min, int max,
                  Setter<int> set) {
  return {std::string(name), help,
          absl::StrCat("type spin default ", initial, " min ", min, " max ", max),
          [name = std::string(name), min, max, set = std::move(set)](absl::string_view value) {
            const absl::StatusOr<int> number = ParseNumber(name, value, min, max);
            return number.ok() ? set(*number) : number.status();
          }};
}

Option CheckOption(absl::string_view name, absl::string_view help, bool initial, Setter<bool> set) {
  Option option = ComboOption(name, help, 0, {"true", "false"},
                              [set = std::move(set)](int index) { return set(index == 0); });
  option.declaration = absl::StrCat("type check default ", initial ? "true" : "false");
  return option;
}

Option ComboOption(absl::string_view name, absl::string_view help, int initial,
                   std::vector<absl::string_view> choices, Setter<int> set) {
  std::string declaration = absl::StrCat("type combo default ", choices[initial], " var ",
                                         absl::StrJoin(choices, " var "));
  return {std::string(name), help, std::move(declaration),
          [name = std::string(name), choices = std::move(choices),
           set = std::move(set)](absl::string_view value) {
            const Words known = choices;
            const auto found = FindWord(known, value);
            if (found != known.end()) return set(static_cast<int>(found - known.begin()));
            return Invalid(name, " cannot be ", Quoted(value), "; expected ", Alternatives(known));
          }};
}

Option StringOption(absl::string_view name, absl::string_view help, Setter<std::string> set) {
  return {std::string(name), help, absl::StrCat("type string default ", kEmpty),
          [set = std::move(set)](absl::string_view value) {
            return set(std::string(absl::EqualsIgnoreCase(value, kEmpty) ? "" : value));
          }};
}

Option ButtonOption(absl::string_view name, absl::string_view help, std::function<void()> press) {
  // Some managers can only send an option with a value.
  return {std::string(name), help, "type button",
          [press = std::move(press)](absl::string_view /*value*/) {
            press();
            return absl::OkStatus();
          }};
}

absl::Status SetOption(std::span<const Option> options, Words words) {
  if (words.empty() || !absl::EqualsIgnoreCase(words[0], "name")) {
    return Unexpected(words, "setoption", "name N value V");
  }
  const auto value_word = FindWord(words, "value");
  const std::string name = absl::StrJoin(words.begin() + 1, value_word, " ");
  const Words value = value_word == words.end() ? Words() : Words(value_word + 1, words.end());
  if (const Option* option = FindOption(options, name)) return option->set(TextOf(value));
  return Invalid(Quoted(name),
                 " is not an option; expected a name that help lists, then value and the value");
}

absl::Status AssignOption(std::span<const Option> options, absl::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  const absl::string_view name = absl::StripAsciiWhitespace(assignment.substr(0, equals));
  const Option* option = FindOption(options, name);
  if (option == nullptr || equals == absl::string_view::npos) {
    return Invalid(Quoted(assignment), " sets no option; expected Name=Value, with a name that ",
                   "the command help lists");
  }
  return option->set(absl::StripAsciiWhitespace(assignment.substr(equals + 1)));
}

}  // namespace starhop
