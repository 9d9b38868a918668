// The files that make an engine what it is: its program, and those that its arguments and options
// name. If one changes, the engine's games no longer belong with its earlier ones.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <absl/status/status.h>

#include "tuning/match/setup/settings.h"

namespace starhop::match {

// By the engine's index, and then the file's place: 0 for the program, and then one for each
// argument and each option in turn.
using FileDigests = std::map<std::pair<int, int>, std::string>;

class EngineFiles {
 public:
  // Call before any of the engines runs.
  explicit EngineFiles(const std::vector<Entrant>& engines);

  // Call once each has been started. A file that changed meanwhile is the engine's own output.
  void TakeDigests();

  // Fails if a file is not as `earlier` has it. Others are forgotten, since the engine made them.
  absl::Status GoOnFrom(const FileDigests& earlier);

  // Fails if a file of this engine is not as it was. Any thread may call it.
  absl::Status CheckUnchanged(int engine) const;

  FileDigests digests() const;

 private:
  using Version = std::pair<std::filesystem::file_time_type, std::uintmax_t>;  // With the size

  struct File {
    std::string path;
    std::string role;  // "the program of engine 'new'"
    Version version;
    std::string digest;

    absl::Status Changed() const;
  };

  static Version VersionOf(const std::string& path);

  std::map<std::pair<int, int>, File> files_;
};

}  // namespace starhop::match
