#pragma once

#include <optional>
#include <utility>

#include "search/eval/evaluator.h"

namespace starhop {

// Keeps one evaluator for as many turns of a game as it can, since a new one is costly.
class GameFollower {
 public:
  // How far beyond the game's position a teacher may look.
  static constexpr int kMostPlies = 22;

  // Its `own` seat is by default the one to move whenever it makes an evaluator.
  explicit GameFollower(const Evaluation& evaluation, std::optional<Seat> own = std::nullopt)
      : evaluation_(evaluation), own_(own) {}

  // Says whether a seat has finished since the last turn, which changes what the standings mean.
  bool BeginTurn(const Position& position) {
    const std::size_t finished = position.finish_order().size();
    const bool has_news = std::exchange(finished_, finished) != finished;
    if (!evaluator_ || has_news || evaluator_->ply() >= kMaxPly - kMostPlies) {
      evaluator_.emplace(evaluation_, position, own_.value_or(position.turn()));
    }
    return has_news;
  }

  void Play(Move move) {
    if (evaluator_) evaluator_->Play(move);
  }

  Evaluator& evaluator() { return *evaluator_; }

 private:
  const Evaluation& evaluation_;
  std::optional<Seat> own_;
  std::size_t finished_ = 0;
  std::optional<Evaluator> evaluator_;
};

}  // namespace starhop
