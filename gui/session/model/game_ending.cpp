// When a game is over, and its result, where people resign, run out of time or agree to stop.
#include <algorithm>
#include <tuple>

#include "gui/session/model/game.h"

namespace starhop::gui {
namespace {

std::pair<int, int> TimeOf(const Exit& exit) { return {exit.ply, exit.order}; }

bool HasPersonOnSide(const Game& game, Seat side) {
  return std::ranges::any_of(game.SideOf(side),
                             [&](Seat seat) { return game.seats[seat].player.is_person(); });
}

// Finished sides come first, and those that are out last, the first to leave last of all. The rest
// are ranked by distance, or else tie. A win on the board stands, even for a side that is out.
GameResult RankedResult(const Game& game, const Position& now, bool by_distance) {
  const Rules& rules = game.rules();
  const Places on_board = now.PlacesByDistance(), settled = now.places();
  const auto rank = [&](Seat seat) {
    const std::optional<Exit> exit = game.ExitOf(seat);
    if (settled[seat] == 1 || (now.SideHasFinished(seat) && !exit)) {
      return std::tuple<int, int, int>(0, on_board[seat], 0);
    }
    if (exit) return std::tuple(2, -exit->ply, -exit->order);
    return std::tuple(1, by_distance ? on_board[seat] : 0, 0);
  };
  Places places{};
  for (Seat seat = 0; seat < rules.players; ++seat) {
    places[seat] = 1;
    for (Seat side = 0; side < rules.sides(); ++side) places[seat] += rank(side) < rank(seat);
  }
  const auto sides = std::span(places).first(rules.sides());
  GameResult result{GameResult::Kind::kDraw};
  if (std::ranges::count(sides, 1) == 1) {
    result = {GameResult::Kind::kWin,
              static_cast<Seat>(std::ranges::find(sides, 1) - sides.begin())};
  }
  if (!rules.ends_at_first_finish()) result.places = places;
  return result;
}

std::optional<Ending> EndingByExits(const Game& game, const Position& now) {
  const Rules& rules = game.rules();
  std::optional<Seat> last;
  int contenders = 0;
  bool person_stays = false;
  for (Seat side = 0; side < rules.sides(); ++side) {
    if (const std::optional<Seat> leaver = game.LeaverOf(side)) {
      if (!last || TimeOf(*game.ExitOf(side)) >= TimeOf(*game.ExitOf(*last))) last = leaver;
      continue;
    }
    // A finished side can still be caught in the last round, but not in a game for places.
    contenders += rules.play_on != PlayOn::kPlaces || !now.SideHasFinished(side);
    person_stays |= HasPersonOnSide(game, side);
  }
  if (!last) return std::nullopt;
  if (contenders > 1 && (person_stays || !HasPersonOnSide(game, *last))) return std::nullopt;

  const Exit exit = *game.ExitOf(*last);
  Ending ending{RankedResult(game, now, /*by_distance=*/false), exit.cause, last};
  if (now.FinishedSides().empty()) {
    if (contenders <= 1) return ending;
    ending.result.kind = GameResult::Kind::kForfeit;
    ending.result.seat = rules.SideOf(*last);
  } else if (exit.ply < game.ply) {
    return Ending{ending.result, Cause::kTarget};
  }
  return ending;
}

}  // namespace

Places Game::SettledPlaces() const {
  const Position now = position();
  if (const std::optional<Ending> end = ending()) return end->result.places;
  Places places = RankedResult(*this, now, /*by_distance=*/false).places;
  for (Seat seat = 0; seat < players(); ++seat) {
    if (!now.SideHasFinished(seat) || (ExitOf(seat) && places[seat] != 1)) places[seat] = 0;
  }
  return places;
}

std::optional<Ending> Game::ending() const {
  const Position now = position();
  const bool is_recorded = line.result != GameResult{} && ply == std::ssize(line.moves);
  const bool is_adjudicated =
      is_recorded && line.result.places[0] != 0 && line.result.places != now.places();
  if (const std::optional<Outcome> outcome = now.outcome(); outcome && !is_adjudicated) {
    const bool filled = outcome->cause == Outcome::Cause::kTargetFilled;
    return Ending{RankedResult(*this, now, /*by_distance=*/true),
                  filled ? Cause::kTarget : Cause::kRoundLimit};
  }
  if (is_recorded) return Ending{line.result, Cause::kRecorded};
  if (ply >= kMostPlies) return Ending{GameResult::At(now), Cause::kRoundLimit};
  if (ended_early) return Ending{RankedResult(*this, now, /*by_distance=*/true), Cause::kAgreement};
  return EndingByExits(*this, now);
}

}  // namespace starhop::gui
