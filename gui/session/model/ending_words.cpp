#include "gui/session/model/ending_words.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "gui/session/model/words.h"

namespace starhop::gui {
namespace {

bool IsWin(const GameResult& result) { return result.kind == GameResult::Kind::kWin; }

// The rules know nothing of resigning, so a side that is out can still come first.
Sentence Wins(const Game& game, Seat winner) {
  const std::optional<Seat> leaver = game.LeaverOf(winner);
  if (!leaver) return SideDoes(game, winner, "win");
  return "The bot that took over from " + Sentence::Naming(*leaver) + " wins";
}

Sentence FinishSentence(const Game& game, const GameResult& result) {
  if (!IsWin(result)) return "It is a draw: the leaders finished in the same round.";
  const Seat winner = result.seat;
  const Rules& rules = game.rules();
  if (rules.has_later_places()) return Wins(game, winner) + " by finishing first.";
  if (rules.teams != Teams::kNone)
    return Wins(game, winner) + " by filling all the team's targets.";
  const Position position = game.position();
  const bool has_rival = std::ranges::any_of(kHoles, [&](Hole hole) {
    return position.map(winner).target.Has(hole) && position.SeatAt(hole) != winner;
  });
  return Wins(game, winner) +
         (has_rival && rules.ends_at_first_finish()
              ? ": the target is full, and a rival's marble left in it counts as filling its hole."
              : " by filling the target.");
}

// For a game that stopped before its end.
Sentence StandingSentence(const Game& game, const GameResult& result) {
  if (!game.position().FinishedSides().empty()) return FinishSentence(game, result);
  if (!IsWin(result)) return "It is a draw: the leaders have equally far to go.";
  return Wins(game, result.seat) + " with the least distance to go.";
}

std::string LimitText(const Game& game) {
  const int rounds = game.rules().round_limit;
  const std::string limit = game.position().IsOver()
                                ? absl::StrCat(rounds, rounds == 1 ? " round" : " rounds")
                                : absl::StrCat(kMostPlies, " moves");
  return absl::StrCat("The limit of ", limit, " is reached. ");
}

// Whether the round limit has stopped a game for places after its winner was known.
bool IsCutShort(const Game& game) {
  const Position end = game.position();
  return end.rules().has_later_places() && end.IsOver() &&
         std::ssize(end.FinishedSides()) < end.rules().sides() - 1;
}

Sentence RecordedSentence(const Game& game, const GameResult& result) {
  Sentence outcome = "It is a draw";
  if (result.kind != GameResult::Kind::kDraw) {
    outcome = SideDoes(game, result.seat, IsWin(result) ? "win" : "forfeit");
  }
  const std::string& reason = game.line.reason;
  if (absl::StrContains(reason, PlainText(game, outcome))) return reason;
  return outcome + (reason.empty() ? "." : ". " + reason);
}

Sentence LastExitSentence(const Game& game, const Ending& ending) {
  const Sentence exit = ExitSentence(game, *ending.leaver) + ". ";
  if (ending.result.kind == GameResult::Kind::kForfeit) return exit + "The bots share the win.";
  if (!IsWin(ending.result)) return exit + FinishSentence(game, ending.result);
  return exit + Wins(game, ending.result.seat) + ".";
}

}  // namespace

Sentence EndingSentence(const Game& game, const Ending& ending) {
  switch (ending.cause) {
    case Cause::kTarget:
      if (!IsCutShort(game)) return FinishSentence(game, ending.result);
      [[fallthrough]];
    case Cause::kRoundLimit:
      return LimitText(game) + StandingSentence(game, ending.result);
    case Cause::kAgreement:
      return "The game was ended early. " + StandingSentence(game, ending.result);
    case Cause::kRecorded:
      return RecordedSentence(game, ending.result);
    default:
      return LastExitSentence(game, ending);
  }
}

std::string EndingText(const Game& game, const Ending& ending) {
  return PlainText(game, EndingSentence(game, ending));
}

}  // namespace starhop::gui
