#include "protocol/server/commands/queries.h"

#include <optional>

#include <absl/strings/str_join.h>

#include "engine/fen.h"
#include "engine/movegen.h"
#include "engine/notation.h"

namespace starhop {
namespace {

// For the questions that take no argument.
std::optional<std::string> Fact(Dialect dialect, const Position& position,
                                absl::string_view question) {
  if (question == "p1turn") return position.turn() == 0 ? "true" : "false";
  if (question == "gameover") return position.IsOver() ? "true" : "false";
  if (question == "result") return ResultText(position.outcome());
  if (question == "places") return PlacesText(position.places(), position.players());
  if (question == "turn") return absl::StrCat(position.turn() + 1);
  if (question == "fen") return FenOf(position);
  if (question == "moves") {
    return absl::StrJoin(LegalMoves(position), " ", [&](std::string* out, Move move) {
      *out += SpellMove(dialect, position, move);
    });
  }
  return std::nullopt;
}

absl::StatusOr<std::string> Path(Dialect dialect, const Position& position, Words words) {
  if (words.empty()) return Unexpected(words, "path", "a move");
  if (words.size() > 1) return Unexpected(words.subspan(1), "the move", "nothing");
  const absl::StatusOr<Move> move = ReadMove(dialect, position, words[0]);
  if (!move.ok()) return move.status();
  return SpellRoute(dialect, position, *move);
}

absl::StatusOr<std::string> Answer(Dialect dialect, const Position& position, Words words) {
  const absl::string_view question = words.empty() ? "" : words[0];
  if (question == "path") return Path(dialect, position, words.subspan(1));
  const std::optional<std::string> fact = Fact(dialect, position, question);
  if (!fact)
    return Unexpected(words, "query", "p1turn, gameover, result, places, turn, fen, moves or path");
  if (words.size() > 1) return Unexpected(words.subspan(1), question, "nothing");
  return *fact;
}

}  // namespace

absl::StatusOr<std::string> AnswerQuery(Dialect dialect, const Position& position, Words words) {
  const absl::StatusOr<std::string> answer = Answer(dialect, position, words);
  if (!answer.ok()) return answer.status();
  return absl::StrCat("response", answer->empty() ? "" : " ", *answer, "\n");
}

}  // namespace starhop
