// Says how good a move is, and why.
#pragma once

#include <optional>
#include <vector>

#include "engine/review/verdict.h"
#include "search/coach/judge.h"
#include "search/coach/reasons.h"

namespace starhop::coach {

struct Assessment {
  Judgement judgement;
  std::vector<Reason> reasons;         // For the move played: one to three
  std::vector<Reason> better_reasons;  // For the best move; none if that is the verdict
};

// Explains the legal `move`, or else the judge's own choice, in a game that is not over.
inline Assessment Explain(Judge& judge, const Position& position, std::optional<Move> move,
                          const Signals& signals = {}) {
  Assessment assessment{.judgement = judge.Weigh(position, move, signals)};
  const Judgement& judgement = assessment.judgement;
  assessment.reasons = ReasonsFor(position, judgement);
  if (judgement.verdict != Verdict::kBest) {
    assessment.better_reasons =
        ReasonsFor(position, {.played = judgement.best, .best = judgement.best});
  }
  return assessment;
}

}  // namespace starhop::coach
