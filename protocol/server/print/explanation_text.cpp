#include "protocol/server/print/explanation_text.h"

#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

namespace starhop {
namespace {

std::string MoveWords(Dialect dialect, const Position& position, Move move) {
  return absl::StrCat("move ", SpellMove(dialect, position, move), " route ",
                      SpellRoute(dialect, position, move));
}

std::string ChanceWords(const Position& position, const BySeat<int>& chances) {
  return absl::StrJoin(chances.begin(), chances.begin() + position.players(), " ");
}

std::string ReasonLines(Dialect dialect, absl::string_view prefix, const ExplainedMove& move) {
  std::string lines;
  for (const Reason& reason : move.reasons) {
    absl::StrAppend(&lines, prefix, " reason ", reason.tag, " ", reason.sentence, "\n");
    if (reason.holes.empty()) continue;
    absl::StrAppend(&lines, prefix, " mark ", reason.tag);
    for (const Hole hole : reason.holes) absl::StrAppend(&lines, " ", SpellHole(dialect, hole));
    lines += '\n';
  }
  return lines;
}

}  // namespace

std::string ExplanationLines(Dialect dialect, const Position& position,
                             const Explanation& explanation) {
  std::string lines =
      absl::StrCat("explain ", MoveWords(dialect, position, explanation.played.move), " verdict ",
                   NameOf(explanation.verdict), " loss ", explanation.loss, "\n",
                   ReasonLines(dialect, "explain", explanation.played));
  if (const std::optional<ExplainedMove>& better = explanation.better) {
    absl::StrAppend(&lines, "explain better ", MoveWords(dialect, position, better->move), "\n",
                    ReasonLines(dialect, "explain better", *better));
  }
  return absl::StrCat(lines, "explain chances before ",
                      ChanceWords(position, explanation.chances_before), " after ",
                      ChanceWords(position, explanation.chances_after), "\nexplainok\n");
}

}  // namespace starhop
