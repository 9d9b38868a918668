#include "protocol/server/print/explanation_text.h"

#include <optional>
#include <span>

#include "search/coach/coach.h"

namespace starhop {
namespace {

constexpr std::int64_t kMostNodes = 1'000'000'000'000;

std::string MoveWords(Dialect dialect, const Position& position, Move move) {
  return absl::StrCat("move ", SpellMove(dialect, position, move), " route ",
                      SpellRoute(dialect, position, move));
}

std::string ChanceWords(const Position& position, const coach::Prospect& prospect) {
  std::string words;
  for (Seat seat = 0; seat < position.players(); ++seat) {
    absl::StrAppend(&words, " ", prospect.line.chances.win[seat]);
  }
  return words;
}

std::string ReasonLines(Dialect dialect, absl::string_view prefix,
                        std::span<const coach::Reason> reasons) {
  std::string lines;
  for (const coach::Reason& reason : reasons) {
    const absl::string_view tag = KindOf(reason.tag).name;
    absl::StrAppend(&lines, prefix, " reason ", tag, " ", reason.sentence, "\n");
    if (reason.marks.empty()) continue;
    absl::StrAppend(&lines, prefix, " mark ", tag);
    for (const Hole hole : reason.marks) absl::StrAppend(&lines, " ", SpellHole(dialect, hole));
    lines += '\n';
  }
  return lines;
}

std::string ExplanationLines(Dialect dialect, const Position& position,
                             const coach::Explanation& explanation) {
  const coach::Judgement& judgement = explanation.judgement;
  std::string lines =
      absl::StrCat("explain ", MoveWords(dialect, position, judgement.played.move()), " verdict ",
                   NameOf(judgement.verdict), " loss ", judgement.loss, "\n",
                   ReasonLines(dialect, "explain", explanation.reasons));
  if (judgement.verdict != Verdict::kBest) {
    absl::StrAppend(&lines, "explain better ", MoveWords(dialect, position, judgement.best.move()),
                    "\n", ReasonLines(dialect, "explain better", explanation.better_reasons));
  }
  return absl::StrCat(lines, "explain chances before", ChanceWords(position, judgement.best),
                      " after", ChanceWords(position, judgement.played), "\nexplainok\n");
}

}  // namespace

absl::StatusOr<ExplainRequest> ParseExplain(Words words) {
  ExplainRequest request;
  if (!words.empty() && words[0] != "nodes") {
    request.move = words[0];
    words = words.subspan(1);
  }
  if (words.empty()) return request;
  if (words[0] != "nodes") return Unexpected(words, "the move", "nodes or nothing");
  if (words.size() < 2 || !absl::SimpleAtoi(words[1], &request.nodes) || request.nodes < 1 ||
      request.nodes > kMostNodes) {
    return Unexpected(words.subspan(1), "nodes", absl::StrCat("1 to ", kMostNodes));
  }
  if (words.size() > 2) return Unexpected(words.subspan(2), "the nodes", "nothing");
  return request;
}

absl::StatusOr<std::string> AnswerExplain(EngineState& engine, Words words,
                                          const Signals& signals) {
  const Dialect dialect = engine.style.dialect;
  const Position& position = engine.game.position();
  const absl::StatusOr<ExplainRequest> request = ParseExplain(words);
  if (!request.ok()) return request.status();
  if (position.IsOver()) return Invalid("the game is over, so there is no move to explain");
  std::optional<Move> move;
  if (!request->move.empty()) {
    const absl::StatusOr<Move> read = ReadMove(dialect, position, request->move);
    if (!read.ok()) return read.status();
    move = *read;
  }
  if (!engine.judge) engine.judge.emplace();
  engine.judge->UseEvaluation(engine.player.NetworkFor(position.rules()),
                              engine.player.parameters());
  engine.judge->SetNodes(request->nodes);
  const coach::Explanation explanation = coach::Explain(*engine.judge, position, move, signals);
  return absl::StrCat(signals.stop ? "info string explain stopped; the answer is rough\n" : "",
                      ExplanationLines(dialect, position, explanation));
}

}  // namespace starhop
