#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "platform/files.h"
#include "tuning/match/records/match_tag.h"
#include "tuning/match/results/standings.h"

namespace starhop::match {

// The PGN file that a match adds its games to and resumes from. It may hold other games too.
class Journal {
 public:
  // Changes nothing in the file.
  static absl::StatusOr<Journal> Open(const RecordSettings& settings);

  // The last run in the file of the match `wanted`, whose openings are not compared yet, nor its
  // seed if `any_seed`. None if the file has no games, and InvalidArgument if it has only others.
  // The tag has the oldest version among the run's games, and the files of them all.
  absl::StatusOr<std::optional<MatchTag>> FindRun(const MatchTag& wanted, bool any_seed) const;

  // Adds that run's games to `standings`, and cuts off one that a crash left half written. Returns
  // the last round that has a game, or -1. `notes` get what a person should know.
  absl::StatusOr<std::int64_t> Replay(const MatchTag& run, Standings& standings,
                                      std::vector<std::string>& notes);

  // Call before the first game is added.
  absl::Status Begin();

  absl::Status Add(const GameRecord& game);

 private:
  Journal(RecordSettings settings, AppendFile file)
      : settings_(std::move(settings)), file_(std::move(file)) {}

  RecordSettings settings_;
  AppendFile file_;
};

}  // namespace starhop::match
