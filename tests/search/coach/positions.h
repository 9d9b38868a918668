// Positions for the coach's tests, given as lists of holes.
#pragma once

#include <string>
#include <vector>

#include "base/text.h"
#include "engine/notation.h"
#include "search/coach/coach.h"
#include "tests/support/games.h"

namespace starhop::coach {

// Repeatable, and quick under a sanitizer.
inline Effort SmallEffort(std::int64_t nodes) { return {.nodes = nodes, .hash_mib = 1}; }

// A is to move.
inline Position Armies(const std::vector<std::string>& seats, const Rules& rules = {},
                       int round = 20) {
  std::vector<std::vector<Hole>> armies;
  for (const std::string& names : seats) {
    std::vector<Hole>& army = armies.emplace_back();
    for (const absl::string_view name : SplitWords(names)) army.push_back(ParseHole(name).value());
  }
  return Position::FromArmies(rules, armies, 0, round).value();
}

inline Position Opening(absl::string_view moves, const Rules& rules = {}) {
  Position position(rules);
  for (const absl::string_view word : SplitWords(moves)) position.Play(MoveIn(position, word));
  return position;
}

// Out of A's way, and with no long jump.
inline constexpr char kRivalAside[] = "e1 e2 f1 g1 h1 e12 e13 f12 g11 h10";

// A wins by m6n2.
inline Position OneFromHome() { return Armies({"q1 p1 p2 o1 o2 o3 n1 n3 n4 m6", kRivalAside}); }

// A wins in two moves, by way of m6 or m7.
inline Position TwoFromHome() { return Armies({"q1 p1 p2 o1 o2 o3 n1 n3 n4 l6", kRivalAside}); }

// B threatens to win by jumping from f5 over A's marble on e6.
inline Position RivalAboutToWin() {
  return Armies({"e6 i1 i3 i5 i7 i9 k2 k4 k6 k8", "a1 b1 b2 c1 c2 c3 d1 d3 d4 f5"});
}

}  // namespace starhop::coach
