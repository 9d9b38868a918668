#include "gui/session/model/undo.h"

#include <algorithm>

namespace starhop::gui {
namespace {

// Whether the game would wait for a move at this ply. Going back to an exit undoes it.
bool IsChoice(const Game& game, int ply) {
  if (ply < std::ssize(game.line.moves) && game.line.moves[ply].move.is_pass()) return false;
  if (!HasPerson(game)) return true;
  const Seat mover = game.MoverAt(ply);
  return game.seats[mover].player.is_person() &&
         std::ranges::all_of(game.SideOf(mover), [&](Seat seat) {
           const SeatState& state = game.seats[seat];
           const std::optional<Exit>& exit = state.exit ? state.exit : state.undone_exit;
           return !exit || ply <= exit->ply;
         });
}

}  // namespace

bool HasPerson(const Game& game) {
  return std::ranges::any_of(game.seats, [](auto& state) { return state.player.is_person(); });
}

std::optional<int> UndoTarget(const Game& game) {
  // Resigning, losing on time and ending early are steps of their own.
  const bool has_step = game.ended_early || std::ranges::any_of(game.seats, [&](auto& state) {
                          return state.exit && state.exit->ply == game.ply;
                        });
  for (int ply = has_step ? game.ply : game.ply - 1; ply >= 0; --ply) {
    if (IsChoice(game, ply)) return ply;
  }
  return has_step ? std::optional(game.ply) : std::nullopt;
}

int RedoTarget(const Game& game) {
  int ply = game.ply + 1;
  while (ply < std::ssize(game.line.moves) && !IsChoice(game, ply)) ++ply;
  return ply;
}

}  // namespace starhop::gui
