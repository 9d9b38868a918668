#include "tuning/match/setup/key_values.h"

#include <algorithm>
#include <array>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

namespace starhop::match {

KeyValues::KeyValues(std::span<const std::string> words, absl::string_view bare_key,
                     std::initializer_list<absl::string_view> switches) {
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals != word.npos) {
      entries_.push_back({word.substr(0, equals), word.substr(equals + 1)});
    } else if (!bare_key.empty() && &word == words.data()) {
      entries_.push_back({std::string(bare_key), word});
    } else if (std::ranges::count(switches, absl::AsciiStrToLower(word)) > 0) {
      entries_.push_back({word, "true"});
    } else {
      Check(Invalid(Quoted(word), " is not of the form key=value; put quotes round any pair that ",
                    "has spaces in it"));
    }
  }
}

std::vector<std::string> KeyValues::All(absl::string_view key) {
  if (std::ranges::count(known_, key) == 0) known_.emplace_back(key);
  std::vector<std::string> values;
  for (Entry& entry : entries_) {
    if (!absl::EqualsIgnoreCase(entry.key, key)) continue;
    entry.used = true;
    values.push_back(entry.value);
  }
  return values;
}

std::optional<std::string> KeyValues::Last(absl::string_view key) {
  const std::vector<std::string> values = All(key);
  return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::pair<std::string, std::string>> KeyValues::WithPrefix(absl::string_view prefix) {
  known_.push_back(absl::StrCat(prefix, "NAME"));
  std::vector<std::pair<std::string, std::string>> found;
  for (Entry& entry : entries_) {
    if (!absl::StartsWithIgnoreCase(entry.key, prefix)) continue;
    entry.used = true;
    found.emplace_back(entry.key.substr(prefix.size()), entry.value);
  }
  return found;
}

void KeyValues::Text(absl::string_view key, std::string& value) {
  value = Last(key).value_or(value);
}

void KeyValues::Flag(absl::string_view key, bool& value) {
  constexpr std::array<absl::string_view, 4> kNames = {"true", "false", "on", "off"};
  if (const std::optional<int> index = IndexOf(key, kNames)) value = *index % 2 == 0;
}

void KeyValues::Ignore(std::initializer_list<absl::string_view> keys) {
  for (const absl::string_view key : keys) {
    All(key);
    std::erase(known_, key);
  }
}

absl::Status KeyValues::Finish() const {
  STARHOP_RETURN_IF_ERROR(status_);
  for (const Entry& entry : entries_) {
    if (entry.used) continue;
    const std::vector<absl::string_view> known(known_.begin(), known_.end());
    return Invalid(Quoted(entry.key), " is not one of its keys; expected ", Alternatives(known));
  }
  return absl::OkStatus();
}

std::optional<int> KeyValues::IndexOf(absl::string_view key,
                                      std::span<const absl::string_view> names) {
  const std::optional<std::string> value = Last(key);
  if (!value) return std::nullopt;
  for (int index = 0; index < std::ssize(names); ++index) {
    if (absl::EqualsIgnoreCase(names[index], *value)) return index;
  }
  Check(Invalid(key, " is ", Quoted(*value), "; expected ", Alternatives(names)));
  return std::nullopt;
}

}  // namespace starhop::match
