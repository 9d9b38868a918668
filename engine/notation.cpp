#include "engine/notation.h"

#include <algorithm>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/strip.h>

#include "base/text.h"
#include "engine/route.h"

namespace starhop {
namespace {

constexpr char kPassText[] = "0000";

// The cell number of each row's first hole, then the number of holes.
constexpr std::array<int, kRowCount + 1> kRowStarts = [] {
  std::array<int, kRowCount + 1> starts{};
  for (const Hole hole : kHoles) starts[RowOf(hole) + 1] = CellOf(hole) + 1;
  return starts;
}();

absl::StatusOr<std::vector<Hole>> ParseHoles(absl::string_view text) {
  const auto malformed = [text](absl::string_view detail) {
    return Invalid(Quoted(text), " is not a move", detail,
                   "; expected two holes as in c1e5, a route as in a1-c1-e7, or 0000");
  };
  std::vector<Hole> holes;
  for (absl::string_view rest = text; !rest.empty();) {
    if (!holes.empty()) absl::ConsumePrefix(&rest, "-");
    const absl::string_view name = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    const std::optional<Hole> hole = ParseHole(name);
    if (!hole) {
      const bool like_a_hole = name.size() > 1 && absl::ascii_isalpha(name[0]);
      return malformed(like_a_hole ? absl::StrCat(": there is no hole ", Quoted(name)) : "");
    }
    holes.push_back(*hole);
    rest.remove_prefix(name.size());
  }
  if (holes.size() < 2) return malformed("");
  return holes;
}

absl::Status IllegalMoveError(const Position& position, absl::string_view text,
                              const MoveRefusal& refusal) {
  return WithRefusal(
      Invalid(absl::StrFormat("%s is not legal for %c in round %d: %s", Quoted(text),
                              SeatLetter(position.turn()), position.round(), RefusalText(refusal))),
      refusal);
}

}  // namespace

std::string HoleName(Hole hole) {
  const int row = RowOf(hole);
  return static_cast<char>('a' + row) + std::to_string(CellOf(hole) - kRowStarts[row] + 1);
}

std::optional<Hole> ParseHole(absl::string_view name) {
  if (name.size() < 2 || name.size() > 3 || name[1] == '0') return std::nullopt;
  const int row = absl::ascii_tolower(name[0]) - 'a';
  if (row < 0 || row >= kRowCount) return std::nullopt;
  int place = 0;
  for (const char digit : name.substr(1)) {
    if (!absl::ascii_isdigit(digit)) return std::nullopt;
    place = 10 * place + (digit - '0');
  }
  const int cell = kRowStarts[row] + place - 1;
  if (cell >= kRowStarts[row + 1]) return std::nullopt;
  return kHoles[cell];
}

std::string MoveText(Move move) {
  return move.is_pass() ? kPassText : HoleName(move.from()) + HoleName(move.to());
}

std::string RouteText(const Position& position, Move move) {
  if (move.is_pass()) return kPassText;
  return absl::StrJoin(ShortestRoute(position, move), "-",
                       [](std::string* out, Hole hole) { *out += HoleName(hole); });
}

absl::StatusOr<Move> ParseMove(const Position& position, absl::string_view text) {
  if (text == kPassText) return MoveThrough(position, {}, text);
  const absl::StatusOr<std::vector<Hole>> holes = ParseHoles(text);
  if (!holes.ok()) return holes.status();
  return MoveThrough(position, *holes, text);
}

absl::StatusOr<Move> MoveThrough(const Position& position, std::span<const Hole> holes,
                                 absl::string_view text) {
  const Move move = holes.empty() ? Move::Pass() : Move(holes.front(), holes.back());
  const std::optional<MoveRefusal> refusal =
      holes.size() > 2 ? RefusalOf(position, holes) : RefusalOf(position, move);
  if (!refusal) return move;
  return IllegalMoveError(position, text, *refusal);
}

absl::Status CheckMove(const Position& position, Move move) {
  const std::optional<MoveRefusal> refusal = RefusalOf(position, move);
  return refusal ? IllegalMoveError(position, MoveText(move), *refusal) : absl::OkStatus();
}

std::string RefusalText(const MoveRefusal& refusal) {
  constexpr char kLocked[] = "a marble that has reached its target can't leave it";
  const auto holds = [&](Hole hole) {
    return absl::StrFormat("%s holds %c's marble", HoleName(hole), SeatLetter(refusal.owner));
  };
  const auto ends = [&] {
    return absl::StrCat(" from ", HoleName(refusal.from), " to ", HoleName(refusal.to));
  };
  switch (refusal.code) {
    using enum MoveRefusal::Code;
    case kGameOver:
      return "the game is over";
    case kMayNotPass:
      return "only a seat with no move may pass";
    case kHasFinished:
      return "a seat that has finished can only pass";
    case kNoMarble:
      return HoleName(refusal.from) + " is empty";
    case kRivalsMarble:
      return holds(refusal.from);
    case kSameHole:
      return "a move must end in another hole";
    case kOccupied:
      return holds(refusal.to);
    case kOtherPoint:
      return "a move may end in no point but the mover's home or target";
    case kLeavesTarget:
      return kLocked;
    case kCrossesTarget:
      return absl::StrCat("the way leads through the target, and ", kLocked);
    case kNoWay:
      return "no step or chain of jumps leads" + ends();
    case kNoJump:
      break;
  }
  return "there is no jump" + ends();
}

std::string PlacesText(const Places& places, int players) {
  return absl::StrJoin(places.begin(), places.begin() + players, " ");
}

std::string ResultText(const std::optional<Outcome>& outcome) {
  if (!outcome) return "none";
  return outcome->winner ? absl::StrCat("p", *outcome->winner + 1, "win") : "draw";
}

}  // namespace starhop
