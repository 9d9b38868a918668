#include "protocol/client/requests.h"

#include <algorithm>

#include <absl/strings/str_cat.h>

#include "engine/fen.h"
#include "engine/notation.h"
#include "engine/other_seating.h"

namespace starhop::client {

GameLine::GameLine(const Position& start)
    : position_(start),
      command_(start == Position(start.rules()) ? "position startpos"
                                                : "position fen " + FenOf(start)) {}

std::string GameLine::command() const {
  // Starhop refuses a first round that looks wrongly seated, unless moves follow it. A stored game
  // that began so must still be played and reviewed.
  if (has_moves_ || CheckSeating(position_).ok()) return command_;
  return command_.substr(0, command_.rfind(' ')) + " 2";
}

void GameLine::Play(Move move) {
  absl::StrAppend(&command_, has_moves_ ? " " : " moves ", MoveText(move));
  has_moves_ = true;
  position_.Play(move);
}

std::string GoCommand(const SearchLimits& limits, Dialect dialect) {
  std::string times, increments;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const std::optional<SeatClock>& clock = limits.clocks[seat];
    if (!clock) continue;
    std::string who = absl::StrCat(" p", seat + 1);
    if (dialect == Dialect::kUci && seat < 2) who = seat == 0 ? " w" : " b";
    // UGI promises a time above zero.
    absl::StrAppend(&times, who, "time ", std::max<std::int64_t>(clock->left.count(), 1));
    absl::StrAppend(&increments, who, "inc ", clock->increment.count());
  }
  std::string go = absl::StrCat(limits.ponder ? "go ponder" : "go", times, increments);
  if (limits.moves_to_go) absl::StrAppend(&go, " movestogo ", *limits.moves_to_go);
  if (limits.move_time) absl::StrAppend(&go, " movetime ", limits.move_time->count());
  if (limits.nodes) absl::StrAppend(&go, " nodes ", *limits.nodes);
  if (limits.depth) absl::StrAppend(&go, " depth ", *limits.depth);
  return go == "go" ? "go infinite" : go;
}

}  // namespace starhop::client
