// A search's reports as protocol lines.
#pragma once

#include <string>

#include "api/bench.h"
#include "engine/position.h"
#include "engine/solution.h"
#include "protocol/server/parse/dialect.h"
#include "search/report.h"

namespace starhop {

struct ReplyStyle {
  Dialect dialect = Dialect::kUgi;
  bool shows_chances = false;
  bool names_ponder_move = false;
};

// An `info` line for each of the report's lines.
std::string InfoLines(const ReplyStyle& style, const Position& root, const Report& report);

std::string BestMoveLine(const ReplyStyle& style, const Position& root, const Report& report);

// `solution` has moves.
std::string SolutionLine(Dialect dialect, Position root, const Solution& solution);

std::string BenchLine(const api::BenchSearch& search);

// Ends "N nodes M nps".
std::string BenchSummary(const api::BenchResult& result);

}  // namespace starhop
