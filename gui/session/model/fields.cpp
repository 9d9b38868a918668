#include "gui/session/model/fields.h"

#include <cmath>

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace starhop::gui {
namespace {

bool IsListOf(const Json& value, bool (*fits)(const Json&)) {
  return value.is_array() && std::all_of(value.begin(), value.end(), fits);
}

bool IsText(const Json& value) { return value.is_string(); }
bool IsObject(const Json& value) { return value.is_object(); }
bool IsTextList(const Json& value) { return IsListOf(value, IsText); }

}  // namespace

Json ParseJson(absl::string_view text) {
  return Json::parse(text.begin(), text.end(), nullptr, /*allow_exceptions=*/false);
}

std::string JsonText(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Fields::Fields(const Json& object, absl::string_view what, absl::Status& status)
    : object_(object), status_(status) {
  if (object.is_discarded()) Fail(Invalid(what, " is not valid JSON"));
  if (!object.is_object()) Fail(Invalid(what, " must be a JSON object"));
}

void Fields::Need(const char* name) {
  if (!Has(name)) Fail(Invalid(name, " is missing"));
}

std::optional<std::int64_t> Fields::Number(const char* name, std::int64_t least,
                                           std::int64_t most) {
  const std::optional<std::int64_t> number = WholeNumber(name);
  if (!Has(name) || (number && *number >= least && *number <= most)) return number;
  Fail(Invalid(name, " must be a whole number from ", least, " to ", most));
  return std::nullopt;
}

std::optional<std::int64_t> Fields::WholeNumber(const char* name) const {
  const Json* value = Find(name);
  if (value == nullptr || !value->is_number()) return std::nullopt;
  const double number = value->get<double>();
  if (std::abs(number) > kLargestNumber || number != std::floor(number)) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

std::optional<bool> Fields::Flag(const char* name) {
  const Json* value = Find(
      name, [](const Json& given) { return given.is_boolean(); }, "true or false");
  return value == nullptr ? std::nullopt : std::optional(value->get<bool>());
}

std::optional<std::string> Fields::Text(const char* name) {
  const Json* value = Find(name, IsText, "a string");
  return value == nullptr ? std::nullopt : std::optional(value->get<std::string>());
}

std::optional<Fields> Fields::Object(const char* name) {
  const Json* value = Find(name, IsObject, "an object");
  return value == nullptr ? std::nullopt : std::optional(Fields(*value, name, status_));
}

std::vector<Fields> Fields::Objects(const char* name) {
  std::vector<Fields> objects;
  const auto fits = [](const Json& given) { return IsListOf(given, IsObject); };
  if (const Json* list = Find(name, fits, "a list of objects")) {
    for (const Json& item : *list) objects.emplace_back(item, name, status_);
  }
  return objects;
}

std::vector<std::string> Fields::Texts(const char* name) {
  const Json* list = Find(name, IsTextList, "a list of strings");
  return list == nullptr ? std::vector<std::string>() : list->get<std::vector<std::string>>();
}

std::vector<std::vector<std::string>> Fields::TextLists(const char* name) {
  std::vector<std::vector<std::string>> lists;
  const auto fits = [](const Json& given) { return IsListOf(given, IsTextList); };
  if (const Json* list = Find(name, fits, "a list of lists of strings")) list->get_to(lists);
  return lists;
}

OptionValues Fields::Values(const char* name) {
  OptionValues values;
  const Json* object = Find(name, IsObject, "an object");
  if (object == nullptr) return values;
  for (auto item = object->begin(); item != object->end(); ++item) {
    if (item->is_structured() || item->is_null()) {
      Fail(Invalid(Quoted(item.key()), " in ", name, " must be a string"));
    } else {
      values[item.key()] = item->is_string() ? item->get<std::string>() : JsonText(*item);
    }
  }
  return values;
}

const Json* Fields::Find(const char* name) const {
  const auto found = object_.find(name);
  return found == object_.end() || found->is_null() ? nullptr : &*found;
}

const Json* Fields::Find(const char* name, KindTest fits, absl::string_view expected) {
  const Json* value = Find(name);
  if (value == nullptr || fits(*value)) return value;
  Fail(Invalid(name, " must be ", expected));
  return nullptr;
}

std::size_t Fields::IndexOf(const char* name, std::span<const absl::string_view> names) {
  Need(name);
  const std::string word = Text(name).value_or("");
  const auto found = std::ranges::find(names, absl::string_view(word));
  if (found != names.end()) return found - names.begin();
  Fail(Invalid(name, " cannot be ", Quoted(word), "; expected ", Alternatives(names)));
  return 0;
}

}  // namespace starhop::gui
