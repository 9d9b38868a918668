#include "tuning/match/setup/engine_files.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

#include "base/text.h"
#include "tuning/match/setup/checksum.h"

namespace starhop::match {
namespace {

constexpr char kNoDigest[] = "none";

// A program may be run without being readable, and a named file need not exist.
std::string DigestIfAny(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored) ? FileDigest(path).value_or(kNoDigest)
                                                         : kNoDigest;
}

bool NamesALog(absl::string_view option) {
  const std::string name =
      absl::StrReplaceAll(absl::AsciiStrToLower(option), {{" ", ""}, {"_", ""}});
  return absl::StrContains(name, "logfile") || absl::EndsWith(name, "log");
}

}  // namespace

EngineFiles::EngineFiles(const std::vector<Entrant>& engines) {
  const std::vector<std::string> names = DistinctNames(engines);
  for (int engine = 0; engine < std::ssize(engines); ++engine) {
    const client::EngineSetup& setup = engines[engine].setup;
    const std::filesystem::path folder = setup.command.directory;
    int place = 0;
    const auto add = [&](const std::string& path, const std::string& role) {
      files_[{engine, place++}] = {path, absl::StrCat(role, " of engine ", Quoted(names[engine])),
                                   VersionOf(path)};
    };
    add(Locate(setup.command).value_or(""), "the program");
    for (const std::string& argument : setup.command.arguments) {
      // A script's name, or the end of --net=FILE.
      std::error_code ignored;
      const bool is_path = std::filesystem::exists(folder / argument, ignored);
      add(folder / (is_path ? argument : argument.substr(argument.rfind('=') + 1)), "an argument");
    }
    for (const auto& [name, value] : setup.options) {
      add(NamesALog(name) ? "" : folder / value, "the option " + Quoted(name));
    }
  }
}

void EngineFiles::TakeDigests() {
  for (auto& [key, file] : files_) {
    const bool is_output = key.second > 0 && VersionOf(file.path) != file.version;
    file.digest = is_output ? kNoDigest : DigestIfAny(file.path);
  }
}

absl::Status EngineFiles::GoOnFrom(const FileDigests& earlier) {
  if (earlier.empty()) return absl::OkStatus();
  for (auto& [key, file] : files_) {
    const auto old = earlier.find(key);
    if (old == earlier.end()) {
      file.digest = kNoDigest;
    } else if (old->second != file.digest) {
      return file.Changed();
    }
  }
  return absl::OkStatus();
}

absl::Status EngineFiles::CheckUnchanged(int engine) const {
  for (const auto& [key, file] : files_) {
    if (key.first != engine || file.digest == kNoDigest) continue;
    if (VersionOf(file.path) != file.version && DigestIfAny(file.path) != file.digest)
      return file.Changed();
  }
  return absl::OkStatus();
}

FileDigests EngineFiles::digests() const {
  FileDigests all;
  for (const auto& [key, file] : files_) {
    if (file.digest != kNoDigest) all[key] = file.digest;
  }
  return all;
}

absl::Status EngineFiles::File::Changed() const {
  return Invalid(role, ", '", std::filesystem::path(path).lexically_normal().string(),
                 "', has changed since the match began; put the old file back to resume, or start "
                 "a new match");
}

EngineFiles::Version EngineFiles::VersionOf(const std::string& path) {
  std::error_code ignored;
  return {std::filesystem::last_write_time(path, ignored),
          std::filesystem::file_size(path, ignored)};
}

}  // namespace starhop::match
