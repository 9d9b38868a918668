// A match's results as a file.
#pragma once

#include <span>
#include <string>

#include "tuning/match/results/match_state.h"

namespace starhop::match {

inline constexpr int kJsonReportVersion = 2;

// `entrants` may be empty, as after a merge, which knows the engines only by name.

// One page that loads nothing and runs no script.
std::string HtmlReport(const MatchState& state, std::span<const Entrant> entrants);

// A figure that is infinite is null.
std::string JsonReport(const MatchState& state, std::span<const Entrant> entrants);

}  // namespace starhop::match
