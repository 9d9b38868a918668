// Every flag, declared once for the command line, config files and the help.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tuning/match/request.h"

namespace starhop::match {

using Words = std::vector<std::string>;

// A request, and the flags that can be settled only once all are known.
struct Draft : Request {
  std::vector<Words> engine_words;
  Words each_words;
  std::optional<int> rounds, games;
  std::optional<int> startup_ms, ping_ms;
};

struct Flag {
  enum Tasks : std::uint8_t { kPlay = 1, kMerge = 2, kOpenings = 4, kReview = 8, kAll = 15 };

  const char* name;
  // Its values as the help shows them. It takes none if this is empty, several if this has a `=`,
  // and otherwise one, which may be left out if this starts with `[`.
  const char* values;
  const char* help;  // Null for one that is taken only for the sake of other managers' scripts
  int tasks;
  absl::Status (*apply)(const Words& words, Draft& draft);
};

std::span<const Flag> Flags();

// Reads the words of an -engine or -each over whatever `entrant` has already.
absl::Status ReadEntrant(const Words& words, Entrant& entrant);

// An example and the forms of the command; and those with every flag.
absl::string_view UsageText();
std::string HelpText();

}  // namespace starhop::match
