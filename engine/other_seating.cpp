#include "engine/other_seating.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include <absl/strings/str_join.h>

#include "base/text.h"
#include "engine/notation.h"

namespace starhop {
namespace {

// The point that holds all of a seat's marbles but `strays`.
std::optional<int> PointOf(const Position& position, Seat seat, int strays) {
  const int rows = position.rules().marbles == 10 ? 4 : 5;
  for (int point = 0; point < kPointCount; ++point) {
    const auto is_out = [&](Hole hole) {
      return StepsBetween(PlaceOf(hole), TipOf(point)) >= rows;
    };
    if (std::ranges::count_if(position.marbles(seat), is_out) <= strays) return point;
  }
  return std::nullopt;
}

std::string SeatOn(Seat seat, int point) {
  return absl::StrCat(std::string{SeatLetter(seat)}, " on ", HoleName(HoleAt(TipOf(point))));
}

}  // namespace

absl::Status CheckSeating(const Position& position) {
  // Where play goes on after a finish, a game can well end with every army in its target.
  if (position.round() > 1 && !position.rules().ends_at_first_finish()) return absl::OkStatus();
  std::vector<std::string> found;
  std::vector<std::string> expected;
  int in_target = 0;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    const std::optional<int> point = PointOf(position, seat, seat < position.turn() ? 1 : 0);
    if (!point) return absl::OkStatus();
    const int home = position.map(seat).home_point;
    if (*point == home) continue;
    if (PointOf(position, seat, 0) == OppositePoint(home)) ++in_target;
    found.push_back(SeatOn(seat, *point));
    expected.push_back(SeatOn(seat, home));
  }
  if (found.empty() || (position.round() > 1 && in_target < 2)) return absl::OkStatus();
  return Invalid("it looks like a start position seated another way, with ",
                 absl::StrJoin(found, " and "), "; expected ", absl::StrJoin(expected, " and "),
                 ", since A starts at the bottom and turns go clockwise",
                 in_target < 2 ? ". For a game in progress, give a round after 1" : "");
}

}  // namespace starhop
