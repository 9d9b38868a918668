// A search's reports as protocol lines.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "engine/position.h"
#include "protocol/server/parse/dialect.h"
#include "search/report.h"

namespace starhop {

struct ReplyStyle {
  Dialect dialect = Dialect::kUgi;
  bool shows_chances = false;
  bool names_ponder_move = false;
};

std::int64_t NodesPerSecond(std::int64_t nodes, std::chrono::microseconds elapsed);

// An `info` line for each of the report's lines.
std::string InfoLines(const ReplyStyle& style, const Position& root, const Report& report);

std::string BestMoveLine(const ReplyStyle& style, const Position& root, const Report& report);

}  // namespace starhop
