// Reads JSON that nobody has checked, and writes JSON whatever its strings hold.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/status.h>
#include <nlohmann/json_fwd.hpp>

#include "gui/session/model/player.h"

namespace starhop::gui {

using Json = nlohmann::json;

// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t kLargestNumber = (std::int64_t{1} << 53) - 1;

// Text that is not JSON gives a value that Fields refuses.
Json ParseJson(absl::string_view text);
std::string JsonText(const Json& value);

template <class Enum, std::size_t N>
std::string NameIn(const std::array<absl::string_view, N>& names, Enum value) {
  return std::string(names[static_cast<std::size_t>(value)]);
}

// The fields of one object. Each reader gives nothing for a field that is absent, null or wrong,
// and the first fault is kept in `status`, so that a caller checks once, at the end.
class Fields {
 public:
  Fields(const Json& object, absl::string_view what, absl::Status& status);

  void Need(const char* name);
  void Fail(const absl::Status& fault) { status_.Update(fault); }

  std::optional<std::int64_t> Number(const char* name, std::int64_t least, std::int64_t most);
  std::optional<bool> Flag(const char* name);
  std::optional<std::string> Text(const char* name);
  std::optional<Fields> Object(const char* name);
  std::vector<Fields> Objects(const char* name);
  std::vector<std::string> Texts(const char* name);
  std::vector<std::vector<std::string>> TextLists(const char* name);

  // An object of strings, numbers and booleans, all as text.
  OptionValues Values(const char* name);

  // A needed field that holds one of `names`. The first of them if it does not.
  template <class Enum>
  Enum Choice(const char* name, std::span<const absl::string_view> names) {
    return static_cast<Enum>(IndexOf(name, names));
  }

  // Finds no fault, for a caller with a better message.
  std::optional<std::int64_t> WholeNumber(const char* name) const;
  bool Has(const char* name) const { return Find(name) != nullptr; }

 private:
  using KindTest = bool (*)(const Json&);

  const Json* Find(const char* name) const;
  const Json* Find(const char* name, KindTest fits, absl::string_view expected);
  std::size_t IndexOf(const char* name, std::span<const absl::string_view> names);

  const Json& object_;
  absl::Status& status_;
};

}  // namespace starhop::gui
