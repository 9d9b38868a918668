#include "search/coach/reasons.h"

#include <algorithm>
#include <functional>

#include "search/coach/wording.h"

namespace starhop::coach {
namespace {

constexpr std::size_t kMostReasons = 3;

// Leaves the weightiest first.
void KeepBest(std::vector<Reason>& reasons, std::size_t most) {
  std::ranges::stable_sort(reasons, std::greater(), &Reason::weight);
  reasons.resize(std::min(reasons.size(), most));
}

bool IsMinor(const Reason& reason) { return reason.weight < kNotable; }

// For when nothing on the board shows what the search has seen.
Reason Slow(const Position& position, const Judgement& judgement) {
  const int moves = (judgement.loss + 50) / 100;
  const std::string cost = judgement.loss < 40   ? "a little time"
                           : judgement.loss < 75 ? "about half a move"
                                                 : "about " + Count(moves, "move");
  return {ReasonTag::kSlow, 0,
          absl::StrCat("Looking ahead, it loses ", cost, " in the race compared with ",
                       RouteText(position, judgement.best.move()), ".")};
}

Reason Quiet(const Judgement& judgement) {
  return {ReasonTag::kQuiet, 0,
          absl::StrCat(
              "It gains no ground yet, but looking ahead shows ",
              judgement.verdict == Verdict::kBest ? "nothing better." : "that it costs little.")};
}

}  // namespace

std::vector<Reason> ReasonsFor(const Position& position, const Judgement& judgement) {
  std::vector<Reason> merits = MeritsOf(position, judgement.played);
  KeepBest(merits, kMostReasons);
  if (judgement.verdict <= Verdict::kGood) {
    // A small thing may stand second, but is not worth a third sentence.
    if (merits.size() == kMostReasons && IsMinor(merits.back())) merits.pop_back();
    if (merits.empty()) merits.push_back(Quiet(judgement));
    return merits;
  }
  std::vector<Reason> reasons = FaultsOf(position, judgement);
  KeepBest(reasons, kMostReasons - 1);
  if (reasons.empty()) reasons.push_back(Slow(position, judgement));
  // What the player saw in the move deserves a word, unless it throws the game away.
  if (!merits.empty() && !IsMinor(merits[0]) && reasons[0].tag != ReasonTag::kLoses) {
    reasons.push_back(merits[0]);
  }
  return reasons;
}

}  // namespace starhop::coach
