#include "tuning/tune/state_file.h"

#include <filesystem>

#include "engine/text.h"
#include "tuning/common/files.h"

namespace starhop {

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
  if (state["version"] != fresh["version"]) {
    return Invalid(path, " is version ", state["version"].dump(), "; expected ",
                   fresh["version"].dump());
  }
  for (const auto& [name, value] : fresh["settings"].items()) {
    if (state["settings"][name] == value) continue;
    return Invalid(path, " is from a run whose ", name, " was ", state["settings"][name].dump(),
                   ", not ", value.dump(), "; give the same flags, or a new file");
  }
  return state;
}

absl::Status SaveState(const std::string& path, const Json& state) {
  return ReplaceFile(path, state.dump(2, ' ', false, Json::error_handler_t::replace) + "\n");
}

}  // namespace starhop
