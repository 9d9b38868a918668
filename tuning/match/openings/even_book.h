// Makes a book of openings in which no seat is far ahead.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <vector>

#include <absl/status/statusor.h>

#include "engine/opening_maker.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

struct EvenBookSettings {
  Entrant judge;
  Rules rules;
  std::uint64_t seed = 0;
  std::optional<int> plies;
  int size = 500;
  int candidates = 2000;
  int concurrency = 1;
  Overload overload = Overload::kRefuse;
};

struct EvenBook {
  std::vector<Opening> openings;     // In the order in which they were made
  std::int64_t worst_imbalance = 0;  // In the judge's `score cp`
};

// Keeps the most even of the candidates, so no threshold has to suit the judge's scale. With two
// players the imbalance is the size of the mover's score. With more, the judge scores the position
// with each seat to move, and it is the gap between the best and the worst. `on_judged` gets the
// count so far, from one thread at a time.
absl::StatusOr<EvenBook> MakeEvenBook(const EvenBookSettings& settings,
                                      const std::function<void(int)>& on_judged = nullptr,
                                      const std::stop_token& cancel = {});

std::string BookText(const std::vector<Opening>& openings, OpeningSettings::Kind kind);

}  // namespace starhop::match
