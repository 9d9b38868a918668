// What an engine says about its search.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <absl/strings/string_view.h>

#include "engine/record.h"

namespace starhop::client {

// One `info` line. Whatever is missing or malformed is left unset.
struct Info {
  std::optional<int> depth, seldepth, multipv, hashfull;
  std::optional<std::int64_t> nodes, nps, milliseconds;
  std::optional<ReportedScore> score;  // A mate counts plies under UGI, and own moves under UCI
  bool is_bound = false;
  std::vector<int> wdl, winprob;  // Per mille
  std::string pv;                 // Unchecked: see LegalPrefix
  std::string text;               // Of `info string`
};

// `words` are those that follow "info".
Info ParseInfo(std::span<const absl::string_view> words);

// The moves of `pv`, as far as they are legal.
std::vector<Move> LegalPrefix(Position position, absl::string_view pv);

}  // namespace starhop::client
