#include "search/root_moves.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace starhop {
namespace {

Hole ImageOf(Hole hole) { return HoleAt(Mirrored(PlaceOf(hole))); }

Move ImageOf(Move move) {
  return move.is_pass() ? move : Move(ImageOf(move.from()), ImageOf(move.to()));
}

// With more than two players a mirror reverses the order of play, and so changes the game.
bool IsSymmetric(const Position& position) {
  if (position.players() != 2) return false;
  if (position.ccp_draws() && !position.ccp_draws()->seen_twice.empty()) return false;
  return std::ranges::all_of(
      kHoles, [&](Hole hole) { return position.SeatAt(hole) == position.SeatAt(ImageOf(hole)); });
}

}  // namespace

RootMoves::RootMoves(const Position& position, std::vector<Move> asked)
    : is_symmetric_(IsSymmetric(position)), asked_(std::move(asked)) {
  to_search_.reserve(asked_.size());
  for (const Move move : asked_) {
    if (!is_symmetric_ || std::ranges::count(to_search_, Searched(move)) == 0) {
      to_search_.push_back(Searched(move));
    }
  }
}

Move RootMoves::Searched(Move move) const {
  return is_symmetric_ ? std::ranges::min(move, ImageOf(move), {}, &Move::code) : move;
}

std::vector<Line> RootMoves::AsAsked(const std::vector<Line>& searched) const {
  if (!is_symmetric_) return searched;
  std::vector<Line> lines;
  for (const Line& line : searched) {
    for (const Move move : asked_) {
      if (Searched(move) != line.moves[0]) continue;
      std::vector<Move>& moves = lines.emplace_back(line).moves;
      if (move == line.moves[0]) continue;
      for (Move& next : moves) next = ImageOf(next);
    }
  }
  return lines;
}

void OrderLines(std::vector<Line>& lines) {
  std::ranges::stable_sort(lines.begin() + 1, lines.end(), std::greater(), &Line::centimoves);
  for (Line& line : lines) {
    if (line.centimoves <= lines[0].centimoves) continue;
    line.centimoves = lines[0].centimoves;
    line.chances = lines[0].chances;
    line.mate_plies.reset();
  }
}

}  // namespace starhop
