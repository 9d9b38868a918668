#pragma once

#include <optional>

#include "engine/movegen.h"
#include "search/alphabeta/history.h"
#include "search/eval/evaluator.h"
#include "search/ranked_move.h"

namespace starhop {

// Hands out a node's moves, most promising first, and lists each stage only when it is reached:
// the move from the transposition table, those that lose no row, the backward ones, and the pass if
// there was none.
class MovePicker {
 public:
  struct Scratch {
    MoveBuffer moves;
    RankedBuffer ranked;
  };

  // `tt_move` is legal, or a pass for none. Without `history`, moves are ranked on their own merit.
  MovePicker(Evaluator& evaluator, const Parameters& parameters, Move tt_move,
             const History::View* history, Scratch& scratch)
      : evaluator_(evaluator),
        parameters_(parameters),
        history_(history),
        scratch_(scratch),
        tt_move_(tt_move) {}

  // Backward moves come only `with_backward`, or when there is no other.
  std::optional<Move> Next(bool with_backward) {
    if (stage_ == Stage::kStart) {
      stage_ = Stage::kTtMove;
      if (!tt_move_.is_pass()) return Give(tt_move_);
    }
    if (stage_ == Stage::kTtMove) List(Heading::kOnward);
    if (const std::optional<Move> move = NextListed()) return move;
    if (stage_ == Stage::kOnward && (with_backward || !gave_any_)) {
      List(Heading::kBackward);
      if (const std::optional<Move> move = NextListed()) return move;
    }
    return gave_any_ ? std::nullopt : Give(Move::Pass());
  }

  // How far the latest move ranks below the first one listed, in centimoves.
  int gap() const { return gap_; }

 private:
  enum class Stage : std::uint8_t { kStart, kTtMove, kOnward, kBackward };

  std::optional<Move> Give(Move move) {
    gave_any_ = true;
    return move;
  }

  void List(Heading heading) {
    stage_ = heading == Heading::kOnward ? Stage::kOnward : Stage::kBackward;
    count_ = ListMoves(evaluator_.position(), heading, scratch_.moves);
    evaluator_.Rank(std::span(scratch_.moves).first(count_), scratch_.ranked);
    RankedMove best = kNoRankedMove;
    if (history_ == nullptr) {
      best = BestBelow(scratch_.ranked, count_, kAboveAllMoves);
    } else {
      const int move_weight = parameters_.history_weight;
      const int reply_weight = parameters_.reply_weight;
      for (int i = 0; i < count_; ++i) {
        const Move move = scratch_.moves[i];
        const int merit =
            history_->OfMove(move) * move_weight + history_->OfReply(move) * reply_weight;
        scratch_.ranked[i] += Ranked(Move::Pass(), merit >> kHistoryBits);
        best = std::max(best, scratch_.ranked[i]);
      }
    }
    if (first_ == kNoRankedMove) first_ = best;
    latest_ = best;
    latest_given_ = false;
  }

  std::optional<Move> NextListed() {
    while (latest_ != kNoRankedMove) {
      if (latest_given_) latest_ = BestBelow(scratch_.ranked, count_, latest_);
      latest_given_ = true;
      if (latest_ == kNoRankedMove || MoveOf(latest_) == tt_move_) continue;
      gap_ = std::max(0, RankOf(first_) - RankOf(latest_));
      return Give(MoveOf(latest_));
    }
    return std::nullopt;
  }

  static constexpr int kHistoryBits = std::countr_zero(unsigned{History::kFull});

  Evaluator& evaluator_;
  const Parameters& parameters_;
  const History::View* history_;
  Scratch& scratch_;
  Move tt_move_;
  Stage stage_ = Stage::kStart;
  bool gave_any_ = false;
  bool latest_given_ = false;
  int count_ = 0;
  int gap_ = 0;
  RankedMove first_ = kNoRankedMove;
  RankedMove latest_ = kNoRankedMove;
};

}  // namespace starhop
