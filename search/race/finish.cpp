#include "search/race/finish.h"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

#include "engine/movegen.h"
#include "search/eval/classical.h"

namespace starhop {
namespace {

struct Arrangement {
  std::uint64_t key;
  int cost;
  int parent;   // Its place in the level before
  Move move;    // From there
  int to_fill;  // Target holes still to fill: each takes a move at least
};

// All that is kept of an arrangement once its level has been expanded.
struct Link {
  int parent;
  Move move;
};

using Army = std::array<Hole, kMaxMarbles>;

class Beam {
 public:
  Beam(const Position& position, const Parameters& parameters, int width)
      : board_(position),
        map_(position.map(position.turn())),
        costs_(ClassicalCosts(map_, parameters)),
        width_(width) {
    const Seat seat = position.turn();
    const bool rivals_count = position.rules().win_rule == WinRule::kFilled;
    int to_fill = 0;
    for (const Hole hole : kHoles) {
      const std::optional<Seat> owner = position.SeatAt(hole);
      const bool filled =
          owner == seat || (rivals_count && owner && !position.rules().AreOnOneSide(*owner, seat));
      to_fill += map_.target.Has(hole) && !filled ? 1 : 0;
      keys_[hole] = Scramble(hole);
    }
    level_.push_back({.to_fill = to_fill});
    std::ranges::copy(position.marbles(seat), armies_.emplace_back().begin());
  }

  Finish Run(int bound, const std::function<bool(int)>& may_go_on) {
    finish_.exhaustive = true;
    for (int moves_left = bound - 2; moves_left >= 0 && !armies_.empty(); --moves_left) {
      const bool has_cut_none = finish_.exhaustive;
      std::vector<Arrangement> next;
      for (int parent = 0; parent < std::ssize(armies_); ++parent) {
        if (parent % 64 == 0 && may_go_on && !may_go_on(std::exchange(nodes_, 0))) return {};
        Expand(parent, moves_left, next);
        if (std::ssize(next) > 3 * width_) Trim(next);
      }
      Trim(next);
      Advance(std::move(next));
      const auto done = std::ranges::find(level_, 0, &Arrangement::to_fill);
      if (done == level_.end()) continue;
      finish_.shortest = has_cut_none;
      return Trace(static_cast<int>(done - level_.begin()));
    }
    return finish_;
  }

 private:
  void Expand(int parent, int moves_left, std::vector<Arrangement>& next) {
    const Arrangement& from = level_[parent];
    board_.SetArmy(board_.turn(), armies_[parent]);
    MoveBuffer moves;
    const int count = ListMoves(board_, Heading::kAny, moves);
    nodes_ += count;
    const bool may_end = board_.MayEndNow();
    for (const Move move : std::span(moves).first(count)) {
      const Arrangement child{.key = from.key ^ keys_[move.from()] ^ keys_[move.to()],
                              .cost = from.cost - costs_[move.from()] + costs_[move.to()],
                              .parent = parent,
                              .move = move,
                              .to_fill = from.to_fill + (map_.target.Has(move.from()) ? 1 : 0) -
                                         (map_.target.Has(move.to()) ? 1 : 0)};
      if (child.to_fill > moves_left || child.cost > worst_cost_) continue;
      if (!may_end || !FinishesRival(move)) next.push_back(child);
    }
  }

  bool FinishesRival(Move move) const {
    if (map_.target.Has(move.to())) return false;
    const Position after = board_.After(move);
    return after.finish_order().size() > board_.finish_order().size() &&
           !board_.rules().AreOnOneSide(after.finish_order().back(), board_.turn());
  }

  // Sorts, merges move orders that meet, and cuts to the width.
  void Trim(std::vector<Arrangement>& level) {
    std::ranges::sort(level, {},
                      [](const Arrangement& a) { return std::tuple(a.cost, a.key, a.parent); });
    const auto same = [](const Arrangement& a, const Arrangement& b) { return a.key == b.key; };
    level.erase(std::unique(level.begin(), level.end(), same), level.end());
    if (std::ssize(level) <= width_) return;
    level.resize(width_);
    worst_cost_ = level.back().cost;
    finish_.exhaustive = false;
  }

  void Advance(std::vector<Arrangement> level) {
    std::vector<Army> armies;
    armies.reserve(level.size());
    std::vector<Link>& links = links_.emplace_back();
    links.reserve(level.size());
    for (const Arrangement& arrangement : level) {
      links.push_back({arrangement.parent, arrangement.move});
      Army& army = armies.emplace_back(armies_[arrangement.parent]);
      *std::ranges::find(army, arrangement.move.from()) = arrangement.move.to();
    }
    armies_ = std::move(armies);
    level_ = std::move(level);
    worst_cost_ = std::numeric_limits<int>::max();
  }

  Finish Trace(int at) {
    finish_.moves.resize(links_.size());
    for (std::size_t level = links_.size(); level-- > 0; at = links_[level][at].parent) {
      finish_.moves[level] = links_[level][at].move;
    }
    return finish_;
  }

  Position board_;
  const SeatMap& map_;
  HoleCosts costs_;
  ByHole<std::uint64_t> keys_{};
  int width_;
  int worst_cost_ = std::numeric_limits<int>::max();  // That can still get into the next level
  std::vector<std::vector<Link>> links_;              // For each move so far
  std::vector<Arrangement> level_;                    // The last
  std::vector<Army> armies_;                          // Of the last level
  int nodes_ = 0;                                     // Not yet told to `may_go_on`
  Finish finish_;
};

}  // namespace

Finish FindFinish(const Position& position, const Parameters& parameters, int width, int bound,
                  const std::function<bool(int)>& may_go_on) {
  if (position.HasFinished(position.turn())) return {};
  return Beam(position, parameters, width).Run(bound, may_go_on);
}

bool IsFinish(const Position& position, const std::vector<Move>& moves) {
  Position board = position;
  board.SetCcpDraws(nullptr);  // A full target that only draws is still the way home
  for (const Move move : moves) {
    if (!IsLegal(board, move)) return false;
    board.Play(move);
    board.SetTurn(position.turn());
  }
  if (!position.rules().ends_at_first_finish())
    return !moves.empty() && board.HasFinished(position.turn());
  return board.IsOver() && board.outcome()->winner == position.turn();
}

}  // namespace starhop
