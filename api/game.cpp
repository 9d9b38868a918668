#include "api/game.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.h"
#include "engine/fen.h"
#include "engine/other_seating.h"

namespace starhop {
namespace {

constexpr char kMovesWord[] = "moves";

// The number after `name`, which must be words[index].
absl::StatusOr<int> ReadField(Words words, std::size_t index, absl::string_view after,
                              absl::string_view name, int max) {
  const Words rest = words.subspan(index);
  if (rest.empty() || rest[0] != name) return Unexpected(rest, after, name);
  if (rest.size() < 2) return Unexpected({}, name, absl::StrCat("0 to ", max));
  return ParseNumber(name, rest[1], 0, max);
}

// CCP's "C player P ply N".
absl::StatusOr<Position> ReadCells(Words words, Rules rules) {
  const std::string expected = absl::StrCat(kHoleCount, " characters, each ., 0 or 1");
  if (words.empty() || words[0].size() != kHoleCount ||
      words[0].find_first_not_of(".01") != absl::string_view::npos) {
    return Unexpected(words, "cells", expected);
  }
  const absl::StatusOr<int> player = ReadField(words, 1, "the cells", "player", 1);
  if (!player.ok()) return player.status();
  const absl::StatusOr<int> ply = ReadField(words, 3, "the player", "ply", 2 * kMaxRoundLimit);
  if (!ply.ok()) return ply.status();
  if (words.size() > 5) return Unexpected(words.subspan(5), "the ply", "moves or nothing");

  std::array<std::vector<Hole>, 2> armies;
  for (int cell = 0; cell < kHoleCount; ++cell) {
    if (words[0][cell] != '.') armies[words[0][cell] - '0'].push_back(kHoles[cell]);
  }
  // The referee has a limit of its own, and forfeits an engine that calls the game over first.
  rules.round_limit = 0;
  absl::StatusOr<Position> position = Position::FromArmies(rules, armies, *player, *ply / 2 + 1);
  if (!position.ok()) return Invalid("bad cells: ", position.status().message());
  return position;
}

// What comes between `position` and `moves`.
absl::StatusOr<Position> ReadSetup(Words words, const Rules& rules) {
  const absl::string_view kind = words.empty() ? "" : words[0];
  if (kind == "cells") return ReadCells(words.subspan(1), rules);
  if (kind == "fen") {
    words = words.subspan(1);
    if (words.empty() || words[0] != "startpos") return ParseFen(TextOf(words), rules);
  } else if (kind != "startpos") {
    return Unexpected(words, "position", "startpos, fen or cells");
  }
  if (words.size() > 1) return Unexpected(words.subspan(1), "startpos", "moves or nothing");
  return Position(rules);
}

}  // namespace

void Game::SetRules(const Rules& rules) {
  rules_ = rules;
  now_ = {Position(rules)};
  Enter(now_);
  sent_.text.clear();
}

void Game::SetDialect(Dialect dialect) {
  dialect_ = dialect;
  Enter(now_);
  sent_.text.clear();
}

void Game::SetCcpPlyLimit(int plies) {
  ccp_ply_limit_ = plies;
  SetDialect(dialect_);
}

absl::Status Game::SetPosition(Words words, std::string& doubt) {
  const std::size_t setup_words = std::ranges::find(words, kMovesWord) - words.begin();
  const bool goes_on = !sent_.text.empty() && setup_words <= sent_.word_count &&
                       sent_.word_count <= words.size() &&
                       TextOf(words.first(sent_.word_count)) == sent_.text;
  State state = goes_on ? sent_.state : now_;
  absl::Status seating;
  if (!goes_on) {
    const absl::StatusOr<Position> position = ReadSetup(words.first(setup_words), rules_);
    if (!position.ok()) return position.status();
    state.position = *position;
    seating = CheckSeating(*position);
    Enter(state);
  }
  const int first_ply = state.position.ply();
  const absl::Status played = Play(words.subspan(goes_on ? sent_.word_count : setup_words), state);
  // A game that has been played from such a start can go on.
  if (!played.ok() || state.position.ply() == first_ply) STARHOP_RETURN_IF_ERROR(seating);
  STARHOP_RETURN_IF_ERROR(played);
  doubt = std::string(seating.message());
  now_ = state;
  sent_ = {std::string(TextOf(words)), words.size(), std::move(state)};
  return absl::OkStatus();
}

absl::Status Game::PlayMoves(Words moves) {
  State state = now_;
  STARHOP_RETURN_IF_ERROR(Play(moves, state));
  now_ = std::move(state);
  return absl::OkStatus();
}

void Game::Enter(State& state) const {
  if (dialect_ == Dialect::kCcp && state.position.players() == 2) {
    state.history.Enter(state.position, ccp_ply_limit_);
  } else {
    state.position.SetCcpDraws(nullptr);
    state.history = {};
  }
}

absl::Status Game::Play(Words moves, State& state) const {
  for (const absl::string_view word : moves) {
    if (word == kMovesWord) continue;
    const absl::StatusOr<Move> move = ReadMove(dialect_, state.position, word);
    if (!move.ok()) return move.status();
    state.position.Play(*move);
    if (state.position.ccp_draws()) state.history.Follow(state.position);
  }
  return absl::OkStatus();
}

}  // namespace starhop
