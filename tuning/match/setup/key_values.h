#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <absl/status/status.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>

#include "base/text.h"

namespace starhop::match {

// Sets `number` if `text` is one within the range. The error calls it `name`.
template <class T>
absl::Status ReadNumber(absl::string_view name, absl::string_view text, T& number,
                        std::type_identity_t<T> least, std::type_identity_t<T> most) {
  T value{};
  bool parsed = false;
  if constexpr (std::is_integral_v<T>) {
    parsed = absl::SimpleAtoi(text, &value);
  } else {
    parsed = absl::SimpleAtod(text, &value);
  }
  if (!parsed || !(value >= least && value <= most)) {
    return Invalid(name, " is ", Quoted(text), "; expected a ",
                   std::is_integral_v<T> ? "whole " : "", "number from ", least, " to ", most);
  }
  number = value;
  return absl::OkStatus();
}

// Reads words such as `file=book.epd order=random`. Keys may be in any letter case, and the last of
// a kind counts. A value is left alone unless its key is there. Finish reports the first fault,
// which may be a key that nobody asked for.
class KeyValues {
 public:
  // A first word with no `=` is taken as the value of `bare_key`, if there is one. Any other such
  // word must be one of `switches`, and stands for `word=true`.
  explicit KeyValues(std::span<const std::string> words, absl::string_view bare_key = "",
                     std::initializer_list<absl::string_view> switches = {});

  std::vector<std::string> All(absl::string_view key);
  std::optional<std::string> Last(absl::string_view key);

  // The rest of each key that starts with `prefix`, and its value.
  std::vector<std::pair<std::string, std::string>> WithPrefix(absl::string_view prefix);

  void Text(absl::string_view key, std::string& value);
  void Flag(absl::string_view key, bool& value);

  // Whether the key is there.
  template <class T>
  bool Number(absl::string_view key, T& value, std::type_identity_t<T> least,
              std::type_identity_t<T> most) {
    const std::optional<std::string> text = Last(key);
    if (text) Check(ReadNumber(key, *text, value, least, most));
    return text.has_value();
  }

  // `names` are in the order of T's values.
  template <class T>
  void Choice(absl::string_view key, T& value, std::initializer_list<absl::string_view> names) {
    if (const std::optional<int> index = IndexOf(key, names)) value = static_cast<T>(*index);
  }

  // Keys that other managers take, and that mean nothing here.
  void Ignore(std::initializer_list<absl::string_view> keys);

  void Check(const absl::Status& status) { status_.Update(status); }
  absl::Status Finish() const;

 private:
  struct Entry {
    std::string key;
    std::string value;
    bool used = false;
  };

  std::optional<int> IndexOf(absl::string_view key, std::span<const absl::string_view> names);

  std::vector<Entry> entries_;
  std::vector<std::string> known_;
  absl::Status status_;
};

}  // namespace starhop::match
