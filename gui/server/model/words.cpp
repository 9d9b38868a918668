#include "gui/server/model/words.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <absl/strings/str_cat.h>

#include "engine/notation.h"
#include "engine/route.h"
#include "gui/server/model/names.h"

namespace starhop::gui {
namespace {

constexpr int kWarnedRounds = 10;

std::string FullTargetText(const Game& game, Seat winner) {
  const Position position = game.position();
  const bool has_rival = std::ranges::any_of(kHoles, [&](Hole hole) {
    return position.map(winner).target.Has(hole) && position.SeatAt(hole) != winner;
  });
  std::string text = Does(game, winner, "win");
  absl::StrAppend(&text, has_rival ? ": the target is full, and a rival's marble left in it counts "
                                     "as filling its hole."
                                   : " by filling the target.");
  if (game.chairs[winner].exit) absl::StrAppend(&text, " A bot had played on for that seat.");
  return text;
}

std::string RoundLimitText(const Game& game, const GameResult& result) {
  const Position position = game.position();
  const std::string limit = position.IsOver()
                                ? absl::StrCat(position.rules().round_limit, " rounds")
                                : absl::StrCat(kMostPlies, " moves");
  return absl::StrCat("The limit of ", limit, " is reached. ",
                      result.kind == GameResult::Kind::kDraw
                          ? "It is a draw: the leaders have equally far to go."
                          : Does(game, result.seat, "win") + " with the least distance to go.");
}

std::string RecordedText(const Game& game, const GameResult& result) {
  std::string text = "The game is drawn.";
  if (result.kind != GameResult::Kind::kDraw) {
    text = Does(game, result.seat, result.kind == GameResult::Kind::kWin ? "win" : "forfeit") + ".";
  }
  return game.line.reason.empty() ? text : absl::StrCat(text, " ", game.line.reason);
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
  const Player& player = game.chairs[seat].player;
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

std::string Does(const Game& game, Seat seat, absl::string_view verb) {
  const std::string name = Addressed(game, seat);
  const char* ending = absl::EndsWith(verb, "s") ? "es" : "s";
  return absl::StrCat(name, " ", verb, absl::EqualsIgnoreCase(name, "you") ? "" : ending);
}

std::string ExitText(const Game& game, Seat seat) {
  return game.chairs[seat].exit->cause == Cause::kTime ? Does(game, seat, "run") + " out of time"
                                                       : Does(game, seat, "resign");
}

std::string PlayedText(const Game& game, const Position& position, Move move) {
  const Seat seat = position.turn();
  if (move.is_pass()) return Does(game, seat, "pass") + ", having no legal move.";
  const std::size_t hops = ShortestRoute(position, move).size() - 1;
  return absl::StrCat(Does(game, seat, IsStep(move) ? "step" : "jump"), " from ",
                      HoleName(move.from()), " to ", HoleName(move.to()),
                      hops > 1 ? absl::StrCat(" in ", hops, " hops.") : ".");
}

std::string EndingText(const Game& game, const Ending& ending) {
  if (ending.cause == Cause::kTarget) return FullTargetText(game, ending.result.seat);
  if (ending.cause == Cause::kRoundLimit) return RoundLimitText(game, ending.result);
  if (ending.cause == Cause::kRecorded) return RecordedText(game, ending.result);
  return absl::StrCat(ExitText(game, ending.leaver), ". ",
                      ending.result.kind == GameResult::Kind::kWin
                          ? Does(game, ending.result.seat, "win") + "."
                          : "The bots share the win.");
}

std::string LimitWarning(const Position& position) {
  const int limit = position.rules().round_limit;
  if (limit == 0 || position.IsOver() || limit - position.round() >= kWarnedRounds) return "";
  return absl::StrCat("The game ends after round ", limit,
                      ", and whoever has the least distance to go then wins.");
}

GameRecord RecordToExport(const Game& game) {
  GameRecord record = game.line;
  record.moves.resize(game.ply);
  for (Seat seat = 0; seat < game.players(); ++seat) {
    // An imported name may be too long to show, and is saved whole while its seat is unchanged.
    const std::string shown = NameAt(game, seat);
    if (shown != ShortName(CleanName(record.names[seat]))) record.names[seat] = shown;
  }
  if (game.clock) {
    record.tags.push_back({"TimeControl", absl::StrCat(game.clock->base.count() / 1000.0, "+",
                                                       game.clock->increment.count() / 1000.0)});
  }
  const std::optional<Ending> ending = game.ending();
  const GameResult result = ending ? ending->result : GameResult{};
  // What an imported game says of its end holds only while it still ends so.
  if (game.ply < std::ssize(game.line.moves) || result != record.result) {
    record.termination = record.reason = "";
  }
  record.result = result;
  if (!ending || ending->cause == Cause::kRecorded) return record;
  if (record.termination.empty()) {
    record.termination = ending->cause == Cause::kTime ? "time forfeit" : "normal";
  }
  if (record.reason.empty()) record.reason = EndingText(game, *ending);
  return record;
}

}  // namespace starhop::gui
