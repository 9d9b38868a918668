#include "protocol/server/print/display.h"

#include <array>

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "engine/fen.h"
#include "engine/notation.h"

namespace starhop {
namespace {

// Columns from one hole to the next: room for "A:m13" and a space.
constexpr int kPitch = 6;

// ANSI codes: red, blue, green, yellow, magenta and cyan marbles, and faint empty holes.
constexpr BySeat<absl::string_view> kSeatColours = {"1;31", "1;34", "1;32", "1;33", "1;35", "1;36"};
constexpr absl::string_view kEmptyColour = "2";

std::string Star(const Position& position, bool coloured) {
  std::array<std::string, kRowCount> rows;
  std::array<int, kRowCount> widths{};
  for (const Hole hole : kHoles) {
    const std::optional<Seat> seat = position.SeatAt(hole);
    const std::string label =
        seat ? absl::StrFormat("%c:%s", SeatLetter(*seat), HoleName(hole)) : HoleName(hole);
    const int size = static_cast<int>(label.size());
    const int half_holes_from_west = 2 * PlaceOf(hole).q + PlaceOf(hole).r + 12;
    const int column = half_holes_from_west * kPitch / 2 + (kPitch - 1 - size) / 2;

    std::string& row = rows[RowOf(hole)];
    row.append(column - widths[RowOf(hole)], ' ');
    const absl::string_view colour = seat ? kSeatColours[*seat] : kEmptyColour;
    row += coloured ? absl::StrCat("\x1b[", colour, "m", label, "\x1b[0m") : label;
    widths[RowOf(hole)] = column + size;
  }
  return absl::StrJoin(rows.rbegin(), rows.rend(), "\n");
}

std::string Standing(const Position& position) {
  const std::optional<Outcome> outcome = position.outcome();
  if (!outcome) {
    return absl::StrFormat("%c to move in round %d", SeatLetter(position.turn()), position.round());
  }
  if (outcome->cause == Outcome::Cause::kCcpDraw) return "Drawn by the CCP referee's rules";
  const absl::string_view how =
      outcome->cause == Outcome::Cause::kTargetFilled ? "with a full target" : "on distance";
  if (!outcome->winner) return absl::StrCat("Drawn ", how);
  return absl::StrFormat("%c%s has won %s", SeatLetter(*outcome->winner),
                         position.rules().teams == Teams::kNone ? "" : "'s team", how);
}

}  // namespace

std::string BoardText(const Position& position, bool coloured) {
  std::string text = absl::StrCat(Star(position, coloured), "\n\nFen: ", FenOf(position), "\n");
  if (const auto changed = ChangedRules(position.rules()); !changed.empty()) {
    absl::StrAppend(&text, "Rules: ", absl::StrJoin(changed, ", ", absl::PairFormatter(" ")), "\n");
  }
  if (!position.rules().ends_at_first_finish() && position.places() != Places{}) {
    absl::StrAppend(&text, "Places: ", PlacesText(position.places(), position.players()), "\n");
  }
  return absl::StrCat(text, Standing(position), "\n");
}

std::string EvaluationText(const Position& position, absl::string_view name,
                           const BySeat<int>& leads) {
  std::string text = "Seat  Distance    Lead\n";
  for (Seat seat = 0; seat < position.players(); ++seat) {
    absl::StrAppendFormat(&text, "%c     %8d %+7d\n", SeatLetter(seat), position.Distance(seat),
                          leads[seat]);
  }
  return absl::StrCat(text, Standing(position),
                      "; a lead of 100 is about one move\nEvaluation: ", name, "\n");
}

}  // namespace starhop
