#include "engine/fen.h"

#include <algorithm>
#include <optional>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include "base/text.h"
#include "engine/typography.h"

namespace starhop {
namespace {

using Words = std::span<const absl::string_view>;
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

// The words of pasted text, less its label, its quotes and the > of quoted mail.
std::vector<absl::string_view> PastedWords(absl::string_view plain) {
  plain = absl::StripAsciiWhitespace(plain);
  if (absl::StartsWithIgnoreCase(plain, "FEN:")) plain = SkipSpace(plain.substr(4));
  if (plain.size() > 1 && absl::StrContains("\"'`", plain[0]) && plain.back() == plain[0]) {
    plain = plain.substr(1, plain.size() - 2);
  }
  std::vector<absl::string_view> words = SplitWords(plain);
  for (absl::string_view& word : words) word = SkipMailQuote(word);
  std::erase(words, "");
  return words;
}

// Takes the words that hold the rows, and joins them. The last row is one hole, and cannot be
// split.
std::string TakeRows(Words& words) {
  std::size_t count = 1;
  std::ptrdiff_t slashes = 0;
  for (std::size_t i = 0; i < words.size() && slashes < kRowCount - 1; ++i) {
    const std::ptrdiff_t more = std::ranges::count(words[i], '/');
    slashes += more;
    if (more > 0) count = i + (words[i].back() == '/' && slashes < kRowCount ? 2 : 1);
  }
  count = std::min(count, words.size());
  std::string rows = absl::StrJoin(words.begin(), words.begin() + count, "");
  words = words.subspan(count);
  return rows;
}

// The operand of `fmvn`, or "1". Other operations mean nothing here.
absl::StatusOr<std::string> RoundInOperations(Words words) {
  std::vector<std::string> operations(1);
  bool is_quoted = false;
  for (const char letter : absl::StrJoin(words.begin(), words.end(), " ")) {
    if (letter == '"') is_quoted = !is_quoted;
    if (letter == '#' && !is_quoted) break;
    if (letter == ';' && !is_quoted) {
      operations.emplace_back();
    } else {
      operations.back() += letter;
    }
  }
  std::string round = "1";
  for (const std::string& operation : operations) {
    const std::vector<absl::string_view> parts = SplitWords(operation);
    if (parts.empty()) continue;
    if (LooksLikeFen(operation)) return Invalid("a second position follows it; expected one");
    if (&operation == &operations[0] &&
        (!absl::ascii_isalpha(parts[0][0]) || absl::EqualsIgnoreCase(parts[0], "moves"))) {
      return Invalid(Quoted(parts[0]), " follows the position; expected nothing, or operations as ",
                     "in fmvn 5;");
    }
    if (absl::EqualsIgnoreCase(parts[0], "fmvn")) {
      round = absl::StrJoin(parts.begin() + 1, parts.end(), " ");
    }
  }
  return round;
}

// Takes the field after the round, if it lists seats. In an EPD it must be in capitals, to tell it
// from an operation.
std::vector<Seat> TakeFinished(std::vector<absl::string_view>& words, bool is_epd) {
  const auto is_seat = [is_epd](char letter) {
    const bool is_capital = absl::ascii_isupper(letter),
               is_known = SeatOfLetter(letter).has_value();
    return is_epd ? is_capital && is_known : is_capital || is_known;
  };
  if (words.size() < 2 || !absl::ascii_isdigit(words[0][0]) || words[1].size() > kMaxSeats ||
      !std::ranges::all_of(words[1], is_seat)) {
    return {};
  }
  std::vector<Seat> seats;
  for (const char letter : words[1]) seats.push_back(absl::ascii_toupper(letter) - 'A');
  words.erase(words.begin() + 1);
  return seats;
}

absl::StatusOr<std::string> RoundOfFen(Words words) {
  if (words.empty()) return Invalid("it ends early; expected a seat and a round after the rows");
  if (words.size() > 1)
    return Invalid(Quoted(words[1]),
                   " follows the round; expected nothing, or the finished seats as in CA");
  return std::string(words[0]);
}

absl::StatusOr<std::string> RoundOfEpd(Words words) {
  if (!words.empty() && absl::ascii_isdigit(words[0][0]) && !absl::StrContains(words[0], '/')) {
    STARHOP_RETURN_IF_ERROR(RoundInOperations(words.subspan(1)).status());
    return std::string(words[0]);
  }
  // Chess tools fill the fields for castling and en passant.
  while (!words.empty() && words[0] == "-") words = words.subspan(1);
  return RoundInOperations(words);
}

absl::StatusOr<Position> ReadFields(Words fields, bool is_epd, const Rules& rules) {
  if (fields.empty()) return Invalid("it is empty; expected the rows, a seat and a round");
  const std::string board = TakeRows(fields);
  const std::vector<absl::string_view> rows = absl::StrSplit(board, '/');
  if (rows.size() != kRowCount) {
    return Invalid(Quoted(board), " has ", rows.size(), rows.size() == 1 ? " row" : " rows",
                   "; expected ", kRowCount, ", parted by /");
  }
  Armies armies;
  for (int row = 0; row < kRowCount; ++row) {
    STARHOP_RETURN_IF_ERROR(ReadRow(rows[kRowCount - 1 - row], row, armies));
  }
  if (fields.empty()) return Invalid("it ends early; expected a seat and a round after the rows");
  const std::optional<Seat> turn = SeatOfLetter(fields[0][0]);
  if (!turn || fields[0].size() != 1) {
    return Invalid("the seat to move is ", Quoted(fields[0]), "; expected a letter from A to F");
  }
  std::vector<absl::string_view> rest(fields.begin() + 1, fields.end());
  const std::vector<Seat> finished = TakeFinished(rest, is_epd);
  const absl::StatusOr<std::string> round_text = is_epd ? RoundOfEpd(rest) : RoundOfFen(rest);
  STARHOP_RETURN_IF_ERROR(round_text.status());
  int round = 0;
  if (!absl::SimpleAtoi(*round_text, &round)) {
    return Invalid("the round is ", Quoted(*round_text), "; expected 1 to ", Position::kLastRound);
  }
  return Position::FromArmies(rules, armies, *turn, round, finished);
}

absl::StatusOr<Position> ReadPosition(absl::string_view plain, bool is_epd, const Rules& rules) {
  absl::StatusOr<Position> position = ReadFields(PastedWords(plain), is_epd, rules);
  if (!position.ok()) return Invalid("bad FEN: ", position.status().message());
  return position;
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
  absl::StrAppendFormat(&fen, " %c %d", SeatLetter(position.turn()), position.round());
  if (position.finish_order().empty() || position.rules().ends_at_first_finish()) return fen;
  fen += ' ';
  for (const Seat seat : position.finish_order()) fen += SeatLetter(seat);
  return fen;
}

absl::StatusOr<Position> ParseFen(absl::string_view fen, const Rules& rules) {
  return ReadPosition(Plain(fen), /*is_epd=*/false, rules);
}

absl::StatusOr<Position> ParseEpd(absl::string_view epd, const Rules& rules) {
  return ReadPosition(absl::StrReplaceAll(Plain(epd), {{";", " ;"}, {"#", " #"}}), /*is_epd=*/true,
                      rules);
}

bool LooksLikeFen(absl::string_view text) {
  const std::string plain = Plain(text);
  int slashes = 0;
  for (const absl::string_view word : PastedWords(plain)) {
    for (const char letter : word) {
      if (letter == '/' && ++slashes == 4) return true;
      if (letter != '/' && !absl::ascii_isdigit(letter) && !SeatOfLetter(letter)) {
        // A mistyped FEN has more slashes than a list of the players.
        return std::ranges::count(word, '/') > kMaxSeats && absl::ascii_isalnum(word[0]) &&
               word.data() == SkipSpace(plain).data();
      }
    }
  }
  return false;
}

}  // namespace starhop
