// Scores inside a search: centimoves, or a result with the plies that lead to it.
#pragma once

#include <cstdlib>

namespace starhop {

inline constexpr int kMaxPly = 128;
inline constexpr int kMaxLead = 20'000;  // No evaluation is greater
inline constexpr int kWin = 30'000;
inline constexpr int kInfinity = kWin + 1;

// Under the CCP referee or PlayOn round, a race that A wins by less than a move is drawn. Scores
// are shifted to put 0 in the middle of that range, so a lead must pass this to win.
inline constexpr int kDrawMargin = 50;

constexpr int WinIn(int plies) { return kWin - plies; }
constexpr bool IsWin(int score) { return score > kMaxLead; }
constexpr bool IsLoss(int score) { return score < -kMaxLead; }
constexpr bool IsResult(int score) { return IsWin(score) || IsLoss(score); }
// In a reported line, a result counts down from kMaxLead.
constexpr bool StandsForResult(int centimoves) {
  return centimoves >= kMaxLead - kMaxPly || centimoves <= kMaxPly - kMaxLead;
}
inline int PliesTo(int result_score) { return kWin - std::abs(result_score); }

}  // namespace starhop
