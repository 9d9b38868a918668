#include "tuning/match/cli/engines_json.h"

#include <filesystem>
#include <iomanip>
#include <sstream>

#include <nlohmann/json.hpp>

#include "base/text.h"
#include "platform/desktop.h"
#include "platform/files.h"

namespace starhop::match {
namespace {

std::string EnginesPath() {
  constexpr char kName[] = "engines.json";
  const std::string own = UserConfigFolder() + "/cutechess/" + kName;
  std::error_code ignored;
  return !std::filesystem::exists(kName, ignored) && std::filesystem::exists(own, ignored) ? own
                                                                                           : kName;
}

std::string AsWord(const nlohmann::json& value) {
  if (value.is_string()) return value;
  return value.is_primitive() ? value.dump() : value.get<std::string>();  // Throws the type error
}

// Its command is a whole line, in which quotes keep a path together.
std::vector<std::string> CommandWords(const nlohmann::json& engine) {
  const std::string line = engine.at("command");
  const std::filesystem::path folder = engine.value("workingDirectory", "");
  if (std::error_code ignored; std::filesystem::exists(folder / line, ignored))
    return {"cmd=" + line};
  std::vector<std::string> words;
  std::istringstream in(line);
  for (std::string word; in >> std::quoted(word);)
    words.push_back((words.empty() ? "cmd=" : "arg=") + word);
  return words;
}

std::vector<std::string> EngineWords(const nlohmann::json& engine) {
  constexpr std::pair<const char*, const char*> kKeys[] = {
      {"name", "name"},         {"workingDirectory", "dir"}, {"protocol", "proto"},
      {"stderrFile", "stderr"}, {"restart", "restart"},      {"whitepov", "whitepov"},
      {"ponder", "ponder"},     {"debug", "debug"},          {"timeoutScaleFactor", "tscale"}};
  std::vector<std::string> words = CommandWords(engine);
  for (const auto& [theirs, ours] : kKeys) {
    if (engine.contains(theirs)) words.push_back(absl::StrCat(ours, "=", AsWord(engine[theirs])));
  }
  if (engine.contains("initStrings")) {
    for (const auto& line : engine["initStrings"]) words.push_back("initstr=" + AsWord(line));
  }
  if (!engine.contains("options")) return words;
  for (const auto& option : engine["options"]) {
    if (!option.contains("value") || option["value"].is_null()) continue;
    const std::string value = AsWord(option["value"]);
    if (option.contains("default") && value == AsWord(option["default"])) continue;
    words.push_back(absl::StrCat("option.", AsWord(option.at("name")), "=", value));
  }
  return words;
}

template <class Reader>
absl::StatusOr<std::vector<std::string>> ReadEngines(const Reader& read) {
  const std::string path = EnginesPath();
  absl::StatusOr<std::ifstream> in = OpenToRead(path);
  STARHOP_RETURN_IF_ERROR(in.status());
  try {
    const nlohmann::json engines = nlohmann::json::parse(*in);
    if (!engines.is_array()) return Invalid(path, ": expected a list of engines");
    return read(engines, path);
  } catch (const nlohmann::json::exception& error) {
    return Invalid(path, ": ", WithoutControls(error.what()));
  }
}

}  // namespace

absl::StatusOr<std::vector<std::string>> ConfiguredEngineNames() {
  return ReadEngines([](const nlohmann::json& engines, const std::string&) {
    std::vector<std::string> names;
    for (const auto& engine : engines) names.push_back(engine.at("name"));
    return names;
  });
}

absl::StatusOr<std::vector<std::string>> ConfiguredEngine(const std::string& name) {
  return ReadEngines([&](const nlohmann::json& engines,
                         const std::string& path) -> absl::StatusOr<std::vector<std::string>> {
    for (const auto& engine : engines) {
      if (engine.at("name") == name) return EngineWords(engine);
    }
    return Invalid(path, " has no engine ", Quoted(name), "; -engines lists them");
  });
}

}  // namespace starhop::match
