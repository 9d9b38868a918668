// The small parts of the coach's sentences.
#pragma once

#include <array>
#include <string>

#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>

#include "engine/notation.h"
#include "search/coach/facts.h"

namespace starhop::coach {

// "four", or "25".
inline std::string Number(int number) {
  static constexpr std::array kWords = {
      "no",       "one",     "two",     "three",     "four",     "five",     "six",
      "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen",
      "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"};
  return number < std::ssize(kWords) ? kWords[number] : absl::StrCat(number);
}

// "one row", "four rows".
inline std::string Count(int number, absl::string_view noun) {
  return absl::StrCat(Number(number), " ", noun, number == 1 ? "" : "s");
}

inline std::string Capitalised(std::string text) {
  text[0] = absl::ascii_toupper(text[0]);
  return text;
}

// A GUI may put a name in place of exactly these words.
inline std::string PlayerName(Seat seat) { return std::string("player ") + SeatLetter(seat); }

// "your partner", with the name only if there are two.
inline std::string PartnerName(const Rules& rules, Seat seat) {
  return rules.players > 2 * rules.sides() ? "your partner " + PlayerName(seat) : "your partner";
}

// "player B", or "player B's team".
inline std::string SideName(const Rules& rules, Seat seat) {
  return PlayerName(seat) + (rules.teams == Teams::kNone ? "" : "'s team");
}

// "first" to "sixth".
inline std::string Ordinal(int place) {
  static constexpr std::array kWords = {"first", "second", "third", "fourth", "fifth", "sixth"};
  return kWords[place - 1];
}

inline std::string MarbleOn(Hole hole) { return "your marble on " + HoleName(hole); }

// "from a1 to e7".
inline std::string Ends(const Path& path) {
  return absl::StrCat("from ", HoleName(path.move.from()), " to ", HoleName(path.move.to()));
}

// "four rows from a1 to e7".
inline std::string Leap(const Path& path) {
  return absl::StrCat(Count(path.rows, "row"), " ", Ends(path));
}

}  // namespace starhop::coach
