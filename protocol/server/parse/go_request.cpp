#include "protocol/server/parse/go_request.h"

#include <algorithm>

#include <absl/strings/numbers.h>

#include "base/text.h"

namespace starhop {
namespace {

using Number = GoRequest::Number;

constexpr int kDeepestPerft = 64;

// Where the number after `word` belongs; null if no number follows that word.
Number* FieldNamed(GoRequest& go, absl::string_view word) {
  if (word == "movestogo") return &go.moves_to_go;
  if (word == "movetime") return &go.move_time;
  if (word == "depth") return &go.depth;
  if (word == "nodes") return &go.nodes;
  if (word == "mate") return &go.mate;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    absl::string_view what;
    if (word.size() > 2 && word[0] == 'p' && word[1] == '1' + seat) what = word.substr(2);
    if (seat < 2 && word[0] == "wb"[seat]) what = word.substr(1);
    if (what == "time") return &go.clocks[seat];
    if (what == "inc") return &go.increments[seat];
  }
  return nullptr;
}

bool IsKeyword(absl::string_view word) {
  GoRequest any;
  return word == "ponder" || word == "infinite" || word == "searchmoves" ||
         FieldNamed(any, word) != nullptr;
}

absl::StatusOr<GoRequest> ParsePerft(Words words) {
  if (words.empty()) return Unexpected(words, "perft", "a depth");
  const absl::StatusOr<int> depth = ParseNumber("perft", words[0], 0, kDeepestPerft);
  if (!depth.ok()) return depth.status();
  if (words.size() > 1) return Unexpected(words.subspan(1), "the depth of perft", "nothing");
  return GoRequest{.perft = *depth};
}

// These two cut a number down to what no search reaches and no arithmetic overflows on.
std::optional<Milliseconds> AsTime(Number number) {
  constexpr std::int64_t kYear = std::int64_t{365} * 24 * 3600 * 1000;
  if (!number) return std::nullopt;
  return Milliseconds(std::clamp<std::int64_t>(*number, 0, kYear));
}

std::optional<int> AsCount(Number number, int unit = 1) {
  if (!number) return std::nullopt;
  return static_cast<int>(std::clamp<std::int64_t>(*number, 0, 10'000)) * unit;
}

}  // namespace

bool GoRequest::HasLimit() const {
  const auto given = [](Number number) { return number.has_value(); };
  return move_time || depth || nodes || mate || perft || std::ranges::any_of(clocks, given) ||
         std::ranges::any_of(increments, given);
}

absl::StatusOr<GoRequest> ParseGo(Words words) {
  if (!words.empty() && words[0] == "perft") return ParsePerft(words.subspan(1));
  GoRequest go;
  while (!words.empty()) {
    const absl::string_view word = words[0];
    words = words.subspan(1);
    if (word == "ponder") {
      go.ponder = true;
    } else if (word == "infinite") {
      go.infinite = true;
    } else if (word == "searchmoves") {
      go.search_moves = {words.begin(), std::ranges::find_if(words, IsKeyword)};
      if (go.search_moves.empty()) return Unexpected(words, word, "moves");
      words = words.subspan(go.search_moves.size());
    } else if (Number* field = FieldNamed(go, word)) {
      std::int64_t number = 0;
      if (words.empty() || !absl::SimpleAtoi(words[0], &number)) {
        return Unexpected(words, word, "a whole number of up to 18 digits");
      }
      *field = number;
      words = words.subspan(1);
    } else {
      return Invalid(Quoted(word),
                     " is not a limit; expected p1time to p6time, p1inc to p6inc, wtime, btime, "
                     "winc, binc, movestogo, movetime, depth, nodes, mate, searchmoves, ponder, "
                     "infinite, or perft alone");
    }
  }
  if (!go.HasLimit() && !go.ponder) go.infinite = true;
  return go;
}

GoRequest QuickGo() { return {.depth = 1}; }

absl::StatusOr<Limits> LimitsOf(const GoRequest& go, Dialect dialect, const Position& position) {
  Limits limits{
      .clock = AsTime(go.clocks[position.turn()]),
      .increment = AsTime(go.increments[position.turn()]).value_or(Milliseconds(0)),
      .moves_to_go = go.moves_to_go > 0 ? AsCount(go.moves_to_go) : std::nullopt,
      .move_time = AsTime(go.move_time),
      .depth = AsCount(go.depth),
      .nodes = go.nodes,
      .mate_plies = AsCount(go.mate, PliesPerMateUnit(dialect, position)),
  };
  // The game is timed, but we are not told our own clock: it may be about to fall.
  if (go.HasLimit() && !limits.clock && !go.move_time && !go.depth && !go.nodes && !go.mate) {
    limits.clock = Milliseconds(0);
  }
  for (const absl::string_view word : go.search_moves) {
    const absl::StatusOr<Move> move = ReadMove(dialect, position, word);
    if (!move.ok()) return move.status();
    if (std::ranges::count(limits.only, *move) == 0) limits.only.push_back(*move);
  }
  return limits;
}

}  // namespace starhop
