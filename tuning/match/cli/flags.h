// Every flag, declared once for the command line, config files and the help.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tuning/match/cli/request.h"
#include "tuning/match/setup/key_values.h"

namespace starhop::match {

using Words = std::vector<std::string>;

// A request, and the flags that can be settled only once all are known.
struct Draft : Request {
  std::vector<Words> engine_words;
  Words default_words, each_words;  // For every engine, the second over the first
  std::optional<std::int64_t> rounds, games;
  std::optional<int> startup_ms, ping_ms, new_game_ms;
  bool is_knockout = false;
  bool wants_pgn = false, wants_epd = false;  // Though the file may have no name yet
};

struct Flag {
  enum Tasks : std::uint8_t { kPlay = 1, kMerge = 2, kOpenings = 4, kReview = 8, kAll = 15 };

  const char* name;
  // Its values as the help shows them. It takes none if this is empty, several if this has a `=` or
  // `...`, and otherwise one. They may be left out if this starts with `[`.
  const char* values;
  const char* help;  // Null for one that is taken only for the sake of other managers' scripts
  int tasks;
  absl::Status (*apply)(const Words& words, Draft& draft);
};

std::span<const Flag> Flags();

// Those among them that say what is printed and written.
std::span<const Flag> OutputFlags();

inline constexpr int kMostMs = 1'000'000'000;

inline absl::Status SetCount(const Words& words, int& number, int least, int most) {
  return ReadNumber("the value", words[0], number, least, most);
}

template <class T, class Value>
absl::Status Set(T& target, const Value& value) {
  target = value;
  return absl::OkStatus();
}

inline absl::Status Accept(const Words&, Draft&) { return absl::OkStatus(); }

// The engine of one -engine's words, with what the other flags say about all engines.
absl::StatusOr<Entrant> EntrantOf(const Words& words, const Draft& draft);

// An example and the forms of the command; and those with every flag.
absl::string_view UsageText();
std::string HelpText();

}  // namespace starhop::match
