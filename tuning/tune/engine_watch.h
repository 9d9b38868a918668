// Keeps a run of many matches to one engine, from its start to its end and across restarts.
#pragma once

#include <memory>

#include "tuning/match/setup/engine_files.h"
#include "tuning/tune/duel_setup.h"
#include "tuning/tune/state_file.h"

namespace starhop {

class EngineWatch {
 public:
  // Starts the engine once, so that a wrong program or option is found before any long work.
  static absl::StatusOr<EngineWatch> Start(const DuelSetup& setup);

  const client::Engine& engine() const { return *engine_; }

  // For a state file: the rules, the limit, the options and the program. Files go by their digests.
  const Json& settings() const { return settings_; }

  // Fails if the program, or a file that an option names, has changed since Start.
  absl::Status CheckUnchanged() const { return files_.CheckUnchanged(0); }

 private:
  explicit EngineWatch(const DuelSetup& setup) : files_({setup.Entrant("", {})}) {}

  match::EngineFiles files_;
  std::unique_ptr<client::Engine> engine_;
  Json settings_;
};

}  // namespace starhop
