#include "engine/route.h"

#include <algorithm>

#include <absl/strings/str_cat.h>
#include <absl/strings/str_format.h>

#include "engine/hops.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop {
namespace {

constexpr char kLocked[] = "a marble that has reached its target can't leave it";

std::string Holds(const Position& position, Hole hole) {
  return absl::StrFormat("%s holds %c's marble", HoleName(hole),
                         SeatLetter(*position.SeatAt(hole)));
}

std::string WhyNotTheseEnds(const Position& position, Hole from, Hole to) {
  const SeatMap& map = position.map(position.turn());
  if (position.IsOver()) return "the game is over";
  if (position.IsEmpty(from)) return absl::StrCat(HoleName(from), " is empty");
  if (position.SeatAt(from) != position.turn()) return Holds(position, from);
  if (from == to) return "a move must end in another hole";
  if (!position.IsEmpty(to)) return Holds(position, to);
  if (map.barred.Has(to)) return "a move may end in no point but the mover's home or target";
  if (!map.AllowsEnds(from, to)) return kLocked;
  return "";
}

bool IsJump(const Position& position, Hole origin, Hole at, Hole landing) {
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    if (JumpLanding(position, origin, at, direction) == landing) return true;
  }
  return false;
}

}  // namespace

Route ShortestRoute(const Position& position, Move move) {
  if (move.is_pass()) return {};
  if (IsStep(move)) return {move.from(), move.to()};
  ByHole<Hole> came_from{};
  ForEachLanding(position, move.from(), [&](Hole at, Hole landing) { came_from[landing] = at; });
  Route route;
  for (Hole at = move.to(); at != kNoHole; at = came_from[at]) route.push_back(at);
  std::ranges::reverse(route);
  return route;
}

std::string WhyIllegal(const Position& position, Move move) {
  if (IsLegal(position, move)) return "";
  if (move.is_pass() && !position.IsOver()) return "only a seat with no move may pass";
  if (std::string why = WhyNotTheseEnds(position, move.from(), move.to()); !why.empty()) return why;
  bool only_locked = false;
  ForEachLanding(
      position, move.from(),
      [&](Hole /*at*/, Hole landing) { only_locked |= landing == move.to(); },
      /*locked=*/false);
  if (only_locked) return absl::StrCat("the way leads through the target, and ", kLocked);
  return absl::StrCat("no step or chain of jumps leads from ", HoleName(move.from()), " to ",
                      HoleName(move.to()));
}

std::string WhyIllegal(const Position& position, std::span<const Hole> route) {
  if (std::string why = WhyNotTheseEnds(position, route.front(), route.back()); !why.empty()) {
    return why;
  }
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (!IsJump(position, route.front(), route[i - 1], route[i])) {
      return absl::StrCat("there is no jump from ", HoleName(route[i - 1]), " to ",
                          HoleName(route[i]));
    }
    if (!position.map(position.turn()).AllowsHop(route[i - 1], route[i])) return kLocked;
  }
  return "";
}

}  // namespace starhop
