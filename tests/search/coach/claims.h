// Checks what a reason says against the board, with none of the coach's own code.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

#include "engine/movegen.h"
#include "engine/notation.h"
#include "search/coach/reasons.h"

namespace starhop::coach {

// A sentence and its marks, read as a player would read them.
class Claim {
 public:
  Claim(const Position& position, const Judgement& judgement, const Reason& reason)
      : before(position),
        move(judgement.played.move()),
        after(position.After(move)),
        me(position.turn()),
        marks(reason.marks),
        words_(absl::StrSplit(reason.sentence, absl::ByAnyChar(" ,.:'"), absl::SkipEmpty())),
        sentence_(reason.sentence) {}

  bool Says(absl::string_view words) const { return absl::StrContains(sentence_, words); }

  // The number before the first or a later word that starts with `noun`, or -1.
  int NumberOf(absl::string_view noun, int skipped = 0) const {
    for (std::size_t i = 1; i < words_.size(); ++i) {
      const int number = NumberIn(words_[i - 1]);
      if (number >= 0 && absl::StartsWith(words_[i], noun) && skipped-- == 0) return number;
    }
    return -1;
  }

  Seat NamedSeat() const {
    const auto word = std::ranges::find(words_, "player");
    return word == words_.end() ? me : word[1][0] - 'A';
  }

  bool IsRival(Seat seat) const { return !before.rules().AreOnOneSide(seat, me); }

  std::vector<Hole> NamedHoles() const {
    std::vector<Hole> holes;
    for (const std::string& word : words_) {
      if (const std::optional<Hole> hole = ParseHole(word)) holes.push_back(*hole);
    }
    return holes;
  }

  Move Marked() const { return marks.empty() ? Move::Pass() : Move(marks.front(), marks.back()); }

  // The board turned so that `seat` plays north.
  Axial Seen(Seat seat, Hole hole) const {
    return Turned(PlaceOf(hole), -before.map(seat).home_point);
  }
  int Row(Hole hole) const { return Seen(me, hole).r; }
  int Aside(Hole hole) const { return std::abs(2 * Seen(me, hole).q + Row(hole)); }
  int Gain(Seat seat, Move of) const { return Seen(seat, of.to()).r - Seen(seat, of.from()).r; }
  bool InTarget(Hole hole) const { return before.map(me).target.Has(hole); }

  // The board on `seat`'s next turn, if nobody moves until then.
  static Position TurnOf(Position position, Seat seat) {
    while (position.turn() != seat && !position.IsOver()) position.Play(Move::Pass());
    return position;
  }

  // Whether the marks are a route that `seat` could take, hop by hop.
  bool IsOpen(const Position& position, Seat seat) const {
    return MoveThrough(TurnOf(position, seat), marks, "").ok();
  }

  // Whether they are, and gain the rows said, between any holes named.
  bool IsLeap(const Position& position, Seat seat) const {
    const bool ends_agree =
        !Says(" from ") || Says(HoleName(marks.front()) + " to " + HoleName(marks.back()));
    return IsOpen(position, seat) && NumberOf("row") == Gain(seat, Marked()) && ends_agree;
  }

  std::vector<Hole> Stones() const {
    std::vector<Hole> stones;
    for (std::size_t i = 1; i < marks.size(); ++i) {
      for (const Hole hole : kHoles) {
        if (PlaceOf(hole) - PlaceOf(marks[i - 1]) == PlaceOf(marks[i]) - PlaceOf(hole))
          stones.push_back(hole);
      }
    }
    return stones;
  }
  bool JumpsOver(Hole hole) const { return std::ranges::count(Stones(), hole) > 0; }

  // Rows from the mover's marble on `hole` to the rearmost of its others.
  int Lag(const Position& position, Hole hole) const {
    int lag = kRowCount;
    for (const Hole other : position.marbles(me)) {
      if (other != hole) lag = std::min(lag, Row(other) - Row(hole));
    }
    return lag;
  }

  const Position before;
  const Move move;
  const Position after;
  const Seat me;
  const std::vector<Hole> marks;

 private:
  static int NumberIn(const std::string& word) {
    static const std::vector<std::string> kNames = absl::StrSplit(
        "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty",
        ' ');
    const auto name = std::ranges::find(kNames, absl::AsciiStrToLower(word));
    if (name != kNames.end()) return static_cast<int>(name - kNames.begin());
    int number = 0;
    return absl::SimpleAtoi(word, &number) ? number : -1;
  }

  std::vector<std::string> words_;
  std::string sentence_;
};

}  // namespace starhop::coach
