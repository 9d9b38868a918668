// What a command line asks for.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "tuning/match/reports/console.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

enum class Task : std::uint8_t {
  kPlay,
  kMerge,
  kOpenings,
  kReview,
  kRate,
  kCheck,
  kHelp,
  kVersion,
  kListEngines,
  kCompliance
};

struct Request {
  Task task = Task::kPlay;
  MatchSettings match;
  ConsoleSettings console;
  std::string html_path, json_path;
  bool prints_crc = false;  // Of the PGN file
  std::vector<std::string> config_paths;

  std::vector<std::string> inputs;  // For merge and review; for compliance, the command

  // For openings.
  std::string book_path;
  int book_size = 500;
  std::optional<int> candidates;
};

// `arguments` do not include the program's name.
absl::StatusOr<Request> ParseCommandLine(std::span<const std::string> arguments);

}  // namespace starhop::match
