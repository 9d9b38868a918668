#include "tuning/match/play/adjudicator.h"

#include <algorithm>
#include <cstdlib>

#include <absl/strings/str_cat.h>

namespace starhop::match {
namespace {

Ending ByOutcome(const Position& position, const Outcome& outcome, const char* termination,
                 absl::string_view limit) {
  std::string reason = absl::StrCat("Draw on distance at the ", limit);
  if (outcome.winner) {
    reason = SeatName(*outcome.winner, position.players());
    if (outcome.cause == Outcome::Cause::kTargetFilled) {
      reason += " wins with a full target";
    } else {
      absl::StrAppend(&reason, " wins on distance at the ", limit);
    }
  }
  return {GameResult::Of(outcome), termination, reason};
}

// Whether one of two players has reported a score that passes `test` with each of its last `count`
// moves. `ago` is 0 for the one who moved last, and 1 for the other.
template <class Test>
bool HasReported(const GameRecord& game, int ago, int count, const Test& test) {
  constexpr std::int64_t kProven = std::int64_t{1} << 40;
  for (std::int64_t ply = std::ssize(game.moves) - 1 - ago; count > 0; ply -= 2, --count) {
    if (ply < 0 || !game.moves[ply].score) return false;
    const ReportedScore score = *game.moves[ply].score;
    if (!test(!score.is_mate ? score.value : score.value > 0 ? kProven : -kProven)) return false;
  }
  return true;
}

bool Resigns(const GameRecord& game, const Adjudication::Resign& rule) {
  const auto lost = [&](std::int64_t score) { return score <= -rule.score; };
  const auto won = [&](std::int64_t score) { return score >= rule.score; };
  return HasReported(game, 0, rule.moves, lost) &&
         (!rule.two_sided || HasReported(game, 1, rule.moves, won));
}

bool IsLevel(const GameRecord& game, const Adjudication::Draw& rule) {
  const auto level = [&](std::int64_t score) { return std::abs(score) <= rule.score; };
  return HasReported(game, 0, rule.moves, level) && HasReported(game, 1, rule.moves, level);
}

}  // namespace

std::string SeatName(Seat seat, int players) {
  return players == 2 ? SeatTag(seat, players) : std::string("Seat ") + SeatLetter(seat);
}

std::optional<Ending> Adjudicate(const GameRecord& game, const Position& position,
                                 const Adjudication& settings) {
  if (const std::optional<Outcome> outcome = position.outcome()) {
    return ByOutcome(position, *outcome, kNormal, "round limit");
  }
  // At the end of a round, so that no seat has had a turn more than another.
  if (position.round() - game.start.round() >= settings.most_rounds) {
    return ByOutcome(position, position.OutcomeByDistance(), kAdjudicated, "move limit");
  }
  if (position.players() != 2) return std::nullopt;
  if (settings.resign && Resigns(game, *settings.resign)) {
    const Seat loser = position.SeatBefore(position.turn());
    return Ending{GameResult::LossOf(loser, 2), kAdjudicated, SeatName(loser, 2) + " resigns"};
  }
  if (settings.draw && position.round() > settings.draw->from_round &&
      IsLevel(game, *settings.draw)) {
    return Ending{{GameResult::Kind::kDraw}, kAdjudicated, "Draw by adjudication"};
  }
  return std::nullopt;
}

}  // namespace starhop::match
