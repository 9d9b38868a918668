#include "engine/fen.h"

#include <algorithm>
#include <optional>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_split.h>

#include "engine/text.h"

namespace starhop {
namespace {

using Armies = std::vector<std::vector<Hole>>;

std::span<const Hole> HolesOfRow(int row) {
  return {std::ranges::lower_bound(kHoles, row, {}, RowOf),
          std::ranges::upper_bound(kHoles, row, {}, RowOf)};
}

std::optional<Seat> SeatOfLetter(char letter) {
  const Seat seat = absl::ascii_toupper(letter) - 'A';
  return seat >= 0 && seat < kMaxSeats ? std::optional(seat) : std::nullopt;
}

absl::Status ReadRow(absl::string_view text, int row, Armies& armies) {
  const std::span<const Hole> holes = HolesOfRow(row);
  const auto wrong = [&](absl::string_view expected) {
    return Invalid(absl::StrFormat("row %c is %s; expected %s", 'a' + row, Quoted(text), expected));
  };
  std::size_t place = 0;
  for (absl::string_view rest = text; !rest.empty() && place <= holes.size();) {
    const absl::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
    if (digits.empty()) {
      const std::optional<Seat> seat = SeatOfLetter(rest[0]);
      if (!seat) return wrong("the letters A to F and counts of empty holes");
      if (*seat >= std::ssize(armies)) armies.resize(*seat + 1);
      if (place < holes.size()) armies[*seat].push_back(holes[place]);
      ++place;
    } else {
      int run = 0;
      if (!absl::SimpleAtoi(digits, &run) || run == 0) return wrong("runs of 1 to 13 empty holes");
      place += run;
    }
    rest.remove_prefix(std::max<std::size_t>(digits.size(), 1));
  }
  if (place == holes.size()) return absl::OkStatus();
  return wrong(absl::StrCat(holes.size(), holes.size() == 1 ? " hole" : " holes"));
}

absl::StatusOr<Position> ReadFields(std::span<const absl::string_view> fields, const Rules& rules) {
  if (fields.empty()) return Invalid("it is empty; expected the rows, a seat and a round");
  const std::vector<absl::string_view> rows = absl::StrSplit(fields[0], '/');
  if (rows.size() != kRowCount) {
    return Invalid(Quoted(fields[0]), " has ", rows.size(), rows.size() == 1 ? " row" : " rows",
                   "; expected ", kRowCount, ", parted by /");
  }
  Armies armies;
  for (int row = 0; row < kRowCount; ++row) {
    STARHOP_RETURN_IF_ERROR(ReadRow(rows[kRowCount - 1 - row], row, armies));
  }
  if (fields.size() < 3)
    return Invalid("it ends early; expected a seat and a round after the rows");
  if (fields.size() > 3) return Invalid(Quoted(fields[3]), " follows the round; expected nothing");
  const std::optional<Seat> turn = SeatOfLetter(fields[1][0]);
  if (!turn || fields[1].size() != 1) {
    return Invalid("the seat to move is ", Quoted(fields[1]), "; expected a letter from A to F");
  }
  int round = 0;
  if (!absl::SimpleAtoi(fields[2], &round)) {
    return Invalid("the round is ", Quoted(fields[2]), "; expected 1 to ", Position::kLastRound);
  }
  return Position::FromArmies(rules, armies, *turn, round);
}

}  // namespace

std::string FenOf(const Position& position) {
  std::string fen;
  for (int row = kRowCount - 1; row >= 0; --row) {
    int run = 0;
    for (const Hole hole : HolesOfRow(row)) {
      const std::optional<Seat> seat = position.SeatAt(hole);
      if (seat && run > 0) absl::StrAppend(&fen, run);
      if (seat) fen += SeatLetter(*seat);
      run = seat ? 0 : run + 1;
    }
    if (run > 0) absl::StrAppend(&fen, run);
    if (row > 0) fen += '/';
  }
  return absl::StrFormat("%s %c %d", fen, SeatLetter(position.turn()), position.round());
}

absl::StatusOr<Position> ParseFen(absl::string_view fen, const Rules& rules) {
  absl::StatusOr<Position> position = ReadFields(SplitWords(fen), rules);
  if (!position.ok()) return Invalid("bad FEN: ", position.status().message());
  return position;
}

}  // namespace starhop
