#include <optional>
#include <string>
#include <utility>

#include "bindings/c/calls.h"
#include "engine/fen.h"
#include "engine/layout.h"
#include "engine/notation.h"

namespace starhop::c {
namespace {

struct OwnedMoves : starhop_moves {
  explicit OwnedMoves(std::span<const api::RoutedMove> routed) : owned(MovesOf(routed)) {
    moves = owned.data();
    count = owned.size();
  }

  std::vector<starhop_move> owned;
};

char* NewText(const std::string& text) {
  char* copy = new char[text.size() + 1];
  CopyText(text, {copy, text.size() + 1});
  return copy;
}

starhop_state StateOf(const api::RecordedGame& game) {
  const Position& position = game.position();
  starhop_state state{.players = position.players(),
                      .turn = position.turn(),
                      .round = position.round(),
                      .plies = game.plies(),
                      .is_over = game.IsOver(),
                      .winner = game.Winner().value_or(STARHOP_NONE)};
  CopyText(game.ResultWord(), state.result);
  const Places places = game.places();
  for (Seat seat = 0; seat < position.players(); ++seat) {
    state.seats[seat] = {position.rules().SideOf(seat), position.map(seat).home_point,
                         position.HasFinished(seat), places[seat]};
  }
  for (const Hole hole : kHoles)
    state.marbles[CellOf(hole)] = position.SeatAt(hole).value_or(STARHOP_NONE);
  return state;
}

}  // namespace
}  // namespace starhop::c

using namespace starhop;
using namespace starhop::c;

const char* starhop_version() { return STARHOP_VERSION; }

void starhop_text_free(char* text) { delete[] text; }

void starhop_holes(starhop_hole* holes) {
  if (holes == nullptr) return;
  for (const Hole hole : kHoles) {
    const HoleLayout layout = LayoutOf(hole);
    starhop_hole& out = holes[CellOf(hole)];
    out = {.x = layout.x, .y = layout.y, .point = layout.point.value_or(STARHOP_NONE)};
    CopyText(HoleName(hole), out.name);
  }
}

void starhop_moves_free(starhop_moves* moves) { delete static_cast<OwnedMoves*>(moves); }

starhop_game* starhop_game_new(const char* rules, const char* fen, starhop_error* error) {
  return Make<starhop_game>(error, [&]() -> absl::StatusOr<starhop_game*> {
    absl::StatusOr<api::RecordedGame> game =
        api::RecordedGame::Start(SplitRules(absl::NullSafeStringView(rules)),
                                 fen == nullptr ? std::nullopt : std::optional<std::string>(fen));
    STARHOP_RETURN_IF_ERROR(game.status());
    return new starhop_game{*std::move(game)};
  });
}

starhop_game* starhop_game_from_pgn(const char* pgn, size_t index, size_t* count,
                                    starhop_error* error) {
  const auto read = [&]() -> absl::StatusOr<starhop_game*> {
    absl::StatusOr<std::vector<api::RecordedGame>> games = api::RecordedGame::AllOfPgn(pgn);
    STARHOP_RETURN_IF_ERROR(games.status());
    if (index >= games->size())
      return Invalid("index cannot be ", index, "; expected 0 to ", games->size() - 1);
    if (count != nullptr) *count = games->size();
    return new starhop_game{std::move((*games)[index])};
  };
  return Make<starhop_game>(error, read, pgn);
}

starhop_game* starhop_game_copy(const starhop_game* game, starhop_error* error) {
  const auto copy = [&] { return new starhop_game(*game); };
  return Make<starhop_game>(error, copy, game);
}

void starhop_game_free(starhop_game* game) { delete game; }

starhop_status starhop_game_state(const starhop_game* game, starhop_state* state,
                                  starhop_error* error) {
  const auto fill = [&] {
    *state = StateOf(game->game);
    return absl::OkStatus();
  };
  return Call(error, fill, game, state);
}

char* starhop_game_fen(const starhop_game* game, starhop_error* error) {
  const auto write = [&] { return NewText(FenOf(game->game.position())); };
  return Make<char>(error, write, game);
}

char* starhop_game_pgn(const starhop_game* game, starhop_error* error) {
  const auto write = [&] { return NewText(game->game.Pgn()); };
  return Make<char>(error, write, game);
}

char* starhop_game_rules(const starhop_game* game, starhop_error* error) {
  const auto write = [&] { return NewText(RulesText(game->game.position().rules())); };
  return Make<char>(error, write, game);
}

starhop_moves* starhop_game_legal_moves(const starhop_game* game, starhop_error* error) {
  const auto list = [&] { return new OwnedMoves(game->game.LegalMoves()); };
  return Make<starhop_moves>(error, list, game);
}

starhop_moves* starhop_game_history(const starhop_game* game, starhop_error* error) {
  const auto list = [&] { return new OwnedMoves(game->game.History()); };
  return Make<starhop_moves>(error, list, game);
}

starhop_status starhop_game_play(starhop_game* game, const char* move, starhop_error* error) {
  const auto play = [&] { return game->game.Play(move); };
  return Call(error, play, game, move);
}

starhop_status starhop_game_undo(starhop_game* game, starhop_error* error) {
  const auto undo = [&] { return game->game.Undo(); };
  return Call(error, undo, game);
}
