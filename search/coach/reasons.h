// The facts that speak for and against a move, as sentences.
#pragma once

#include <string>
#include <vector>

#include "engine/review/verdict.h"
#include "search/coach/judgement.h"

namespace starhop::coach {

struct Reason {
  ReasonTag tag;
  int weight = 0;  // How much it matters: about ten for each row at stake
  std::string sentence;
  std::vector<Hole> marks;  // A route or a set, as KindOf(tag) says
};

// Below this weight a reason is given only for want of better ones.
inline constexpr int kNotable = 15;

// For a game won or lost: more than any reason that only counts rows.
inline constexpr int kDecisive = 1000;

// All that is true in favour of a move, each tag at most once.
std::vector<Reason> MeritsOf(const Position& position, const Prospect& prospect);

// All that is true against the move played and that the best move avoids, each tag at most once.
std::vector<Reason> FaultsOf(const Position& position, const Judgement& judgement);

// The one to three that matter most, in order. Only an inaccuracy or worse is told its faults.
std::vector<Reason> ReasonsFor(const Position& position, const Judgement& judgement);

}  // namespace starhop::coach
