#include "protocol/server/parse/position_reader.h"

#include <algorithm>
#include <array>
#include <functional>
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

absl::Status ReadMoves(Dialect dialect, Words words, api::Game& game) {
  std::vector<absl::string_view> moves(words.begin(), words.end());
  std::erase(moves, kMovesWord);
  return game.PlayAll(moves, std::bind_front(ReadMove, dialect));
}

absl::Status PositionReader::Read(Dialect dialect, Words words, api::Game& game,
                                  std::string& warning) {
  const std::size_t setup_words = std::ranges::find(words, kMovesWord) - words.begin();
  const bool continues = setup_words <= last_word_count_ && ContinuesLast(dialect, words, game);
  api::Game next = continues ? last_game_ : game;
  absl::Status seating;
  if (!continues) {
    const absl::StatusOr<Position> position = ReadSetup(words.first(setup_words), game.rules());
    STARHOP_RETURN_IF_ERROR(position.status());
    seating = CheckSeating(*position);
    next.SetPosition(*position);
  }
  const absl::Status played =
      ReadMoves(dialect, words.subspan(continues ? last_word_count_ : setup_words), next);
  // A game that has been played from such a start can go on.
  if (next.moves().empty()) STARHOP_RETURN_IF_ERROR(seating);
  STARHOP_RETURN_IF_ERROR(played);
  warning = std::string(seating.message());
  game = next;
  last_text_ = std::string(TextOf(words));
  last_word_count_ = words.size();
  last_dialect_ = dialect;
  last_game_ = std::move(next);
  return absl::OkStatus();
}

bool PositionReader::ContinuesLast(Dialect dialect, Words words, const api::Game& game) const {
  return !last_text_.empty() && dialect == last_dialect_ && game.rules() == last_game_.rules() &&
         game.ccp_ply_limit() == last_game_.ccp_ply_limit() && last_word_count_ <= words.size() &&
         TextOf(words.first(last_word_count_)) == last_text_;
}

}  // namespace starhop
