#include "tuning/tune/state_file.h"

#include <filesystem>

#include "base/text.h"
#include "platform/files.h"
#include "tuning/learn/changed_settings.h"

namespace starhop {
namespace {

NamedSettings AsText(const Json& settings) {
  const auto text = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump();
  };
  NamedSettings named;
  for (const auto& [name, value] : settings.items()) {
    if (value.is_object()) {  // A repeatable flag
      for (const auto& [key, one] : value.items())
        named[absl::StrCat("--", name, " ", key)] = text(one);
    } else {
      named[name == "rules" ? "--players or --rule" : "--" + name] = text(value);
    }
  }
  return named;
}

}  // namespace

absl::StatusOr<Json> LoadState(const std::string& path, const Json& fresh) {
  if (!std::filesystem::exists(path)) return fresh;
  absl::StatusOr<std::ifstream> file = OpenToRead(path);
  if (!file.ok()) return file.status();
  Json state;
  try {
    state = Json::parse(*file);
  } catch (const Json::exception& error) {
    return Invalid(path, " is damaged: ", error.what());
  }
  if (!state.is_object() || state["format"] != fresh["format"]) {
    return Invalid(path, " is not in the format ", fresh["format"].dump());
  }
  if (!state["version"].is_number_integer() || state["version"] < 1 ||
      state["version"] > fresh["version"]) {
    return Invalid(path, " is version ", state["version"].dump(), "; expected up to ",
                   fresh["version"].dump());
  }
  const bool is_older = state["version"] != fresh["version"];
  state["version"] = fresh["version"];
  Json& settings = state["settings"];
  Json given = fresh["settings"];
  for (const auto& item : given.items()) {
    if (is_older && !settings.contains(item.key())) settings[item.key()] = item.value();
    if (item.value().is_null()) item.value() = settings.at(item.key());
  }
  const std::string changes = ChangedSettings(AsText(settings), AsText(given));
  if (changes.empty()) return state;
  return Invalid(path, " is from a run whose ", changes,
                 "; give the same flags and files, or start a new run elsewhere");
}

absl::Status SaveState(const std::string& path, const Json& state) {
  return ReplaceFile(path, state.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

Json SeedSetting(std::optional<std::uint64_t> seed) { return seed ? Json(*seed) : Json(); }

std::uint64_t SettleSeed(Json& state, Reporter& reporter) {
  Json& seed = state["settings"]["seed"];
  if (seed.is_null()) seed = reporter.DrawSeed();
  return seed;
}

}  // namespace starhop
