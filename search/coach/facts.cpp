#include "search/coach/facts.h"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iterator>

#include "engine/movegen.h"

namespace starhop::coach {
namespace {

// At the start the tip of a home is up to three rows behind half of its army.
constexpr int kStragglersLag = 5;

Position PassedTo(Position position, Seat seat) {
  while (!position.IsOver() && position.turn() != seat) position.Play(Move::Pass());
  return position;
}

}  // namespace

int RowsGained(const SeatMap& map, Move move) {
  return map.rows_left[move.from()] - map.rows_left[move.to()];
}

bool Path::JumpsOver(Hole hole) const { return std::ranges::count(stones, hole) > 0; }

bool Path::LandsOn(Hole hole) const {
  return hole != move.from() && std::ranges::count(route, hole) > 0;
}

Path PathOf(Position position, Seat seat, Move move) {
  position.SetTurn(seat);
  Path path{seat, move, RowsGained(position.map(seat), move), ShortestRoute(position, move)};
  if (IsStep(move)) return path;
  for (std::size_t hop = 1; hop < path.route.size(); ++hop) {
    const Axial twice = PlaceOf(path.route[hop - 1]) + PlaceOf(path.route[hop]);
    path.stones.push_back(HoleAt({twice.q / 2, twice.r / 2}));
  }
  return path;
}

std::optional<Seat> WinnerOf(const Position& position) {
  if (!position.IsOver() || position.rules().has_later_places()) return std::nullopt;
  return position.outcome()->winner;
}

std::vector<Move> MovesAhead(const Position& position, Seat seat) {
  std::vector<Move> moves = LegalMoves(PassedTo(position, seat));
  std::erase(moves, Move::Pass());
  return moves;
}

Path LongestJump(const Position& position, Seat seat, Hole except) {
  const SeatMap& map = position.map(seat);
  Move longest = Move::Pass();
  for (const Move move : MovesAhead(position, seat)) {
    if (IsStep(move) || move.from() == except) continue;
    if (RowsGained(map, move) > RowsGained(map, longest)) longest = move;
  }
  return PathOf(position, seat, longest);
}

std::optional<Path> WinAhead(const Position& position, Seat seat) {
  const Position turn = PassedTo(position, seat);
  for (const Move move : MovesAhead(turn, seat)) {
    const Position after = turn.After(move);
    if (WinnerOf(after) == turn.side() && !turn.SideHasFinished(seat) &&
        after.outcome()->cause == Outcome::Cause::kTargetFilled) {
      return PathOf(turn, seat, move);
    }
  }
  return std::nullopt;
}

std::optional<Straggler> StragglerOf(const Position& position, Seat seat) {
  std::vector<int> rows;
  for (const Hole hole : position.marbles(seat)) rows.push_back(position.map(seat).rows_left[hole]);
  std::ranges::sort(rows, std::greater());
  const Straggler last{rows[0], rows[0] - rows[1], rows[0] - rows[rows.size() / 2]};
  if (!last.is_alone() && last.behind_half < kStragglersLag) return std::nullopt;
  return last;
}

int OffCentre(const SeatMap& map, Hole hole) {
  const Axial seen = PlaceOf(map.as_seen[hole]);
  return std::abs(2 * seen.q + seen.r);
}

std::vector<Hole> TargetHoles(const SeatMap& map) {
  std::vector<Hole> holes;
  std::ranges::copy_if(kHoles, std::back_inserter(holes),
                       [&](Hole hole) { return map.target.Has(hole); });
  return holes;
}

}  // namespace starhop::coach
