#include "gui/session/model/words.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "engine/notation.h"
#include "engine/route.h"

namespace starhop::gui {
namespace {

constexpr int kWarnedRounds = 10;

// The rules know nothing of resigning, so a seat that is out can still come first.
Sentence Wins(const Game& game, Seat winner) {
  if (!game.seats[winner].exit) return Does(game, winner, "win");
  return "The bot that took over from " + Sentence::Naming(winner) + " wins";
}

Sentence FullTargetSentence(const Game& game, Seat winner) {
  const Position position = game.position();
  const bool has_rival = std::ranges::any_of(kHoles, [&](Hole hole) {
    return position.map(winner).target.Has(hole) && position.SeatAt(hole) != winner;
  });
  return Wins(game, winner) +
         (has_rival
              ? ": the target is full, and a rival's marble left in it counts as filling its hole."
              : " by filling the target.");
}

Sentence DistanceSentence(const Game& game, const GameResult& result) {
  if (result.kind == GameResult::Kind::kDraw) {
    return "It is a draw: the leaders have equally far to go.";
  }
  return Wins(game, result.seat) + " with the least distance to go.";
}

Sentence RoundLimitSentence(const Game& game, const GameResult& result) {
  const Position position = game.position();
  const int rounds = position.rules().round_limit;
  const std::string limit = position.IsOver()
                                ? absl::StrCat(rounds, rounds == 1 ? " round" : " rounds")
                                : absl::StrCat(kMostPlies, " moves");
  return absl::StrCat("The limit of ", limit, " is reached. ") + DistanceSentence(game, result);
}

Sentence RecordedSentence(const Game& game, const GameResult& result) {
  Sentence outcome = "It is a draw";
  if (result.kind != GameResult::Kind::kDraw) {
    outcome = Does(game, result.seat, result.kind == GameResult::Kind::kWin ? "win" : "forfeit");
  }
  const std::string& reason = game.line.reason;
  if (absl::StrContains(reason, PlainText(game, outcome))) return reason;
  return outcome + (reason.empty() ? "." : ". " + reason);
}

Sentence LastExitSentence(const Game& game, const Ending& ending) {
  const Sentence exit = ExitSentence(game, ending.leaver) + ". ";
  if (ending.result.kind != GameResult::Kind::kWin) return exit + "The bots share the win.";
  return exit + Wins(game, ending.result.seat) + ".";
}

}  // namespace

std::string EngineName(const Player& player) {
  if (!player.level) return player.engine;
  for (const NamedLevel& named : kNamedLevels) {
    if (named.level == *player.level) return absl::StrCat(player.engine, " ", named.name);
  }
  return absl::StrCat(player.engine, " level ", *player.level);
}

std::string NameAt(const Game& game, Seat seat) {
  const Player& player = game.seats[seat].player;
  if (player.is_engine()) return EngineName(player);
  if (player.is_person() && player.name.empty()) return std::string("Player ") + SeatLetter(seat);
  return player.name;
}

std::string Addressed(const Game& game, Seat seat) {
  std::string name = NameAt(game, seat);
  for (Seat other = 0; other < game.players(); ++other) {
    if (other != seat && NameAt(game, other) == name) return name + " (" + SeatLetter(seat) + ")";
  }
  return name;
}

std::string PlainText(const Game& game, const Sentence& sentence) {
  std::string text;
  for (const Sentence::Part& part : sentence.parts) {
    const Seat* seat = std::get_if<Seat>(&part);
    text += seat != nullptr ? Addressed(game, *seat) : std::get<std::string>(part);
  }
  return text;
}

Sentence Does(const Game& game, Seat seat, absl::string_view verb) {
  const bool is_you = absl::EqualsIgnoreCase(Addressed(game, seat), "you");
  const char* ending = absl::EndsWith(verb, "s") ? "es" : "s";
  return Sentence::Naming(seat) + absl::StrCat(" ", verb, is_you ? "" : ending);
}

Sentence ExitSentence(const Game& game, Seat seat) {
  return game.seats[seat].exit->cause == Cause::kTime ? Does(game, seat, "run") + " out of time"
                                                      : Does(game, seat, "resign");
}

std::string PlayedText(const Game& game, const Position& position, Move move) {
  const Seat seat = position.turn();
  if (move.is_pass()) return PlainText(game, Does(game, seat, "pass")) + ", having no legal move.";
  const std::size_t hops = ShortestRoute(position, move).size() - 1;
  return absl::StrCat(PlainText(game, Does(game, seat, IsStep(move) ? "step" : "jump")), " from ",
                      HoleName(move.from()), " to ", HoleName(move.to()),
                      hops > 1 ? absl::StrCat(" in ", hops, " hops.") : ".");
}

Sentence EndingSentence(const Game& game, const Ending& ending) {
  switch (ending.cause) {
    case Cause::kTarget:
      return FullTargetSentence(game, ending.result.seat);
    case Cause::kRoundLimit:
      return RoundLimitSentence(game, ending.result);
    case Cause::kAgreement:
      return "The game was ended early. " + DistanceSentence(game, ending.result);
    case Cause::kRecorded:
      return RecordedSentence(game, ending.result);
    default:
      return LastExitSentence(game, ending);
  }
}

std::string EndingText(const Game& game, const Ending& ending) {
  return PlainText(game, EndingSentence(game, ending));
}

std::string LimitWarning(const Position& position) {
  const int limit = position.rules().round_limit;
  if (limit == 0 || position.IsOver() || limit - position.round() >= kWarnedRounds) return "";
  return absl::StrCat("The game ends after round ", limit,
                      ", and whoever has the least distance to go then wins.");
}

}  // namespace starhop::gui
