#include "tuning/match/play/adjudicator.h"

#include <algorithm>
#include <cstdlib>

#include <absl/strings/str_cat.h>

#include "engine/notation.h"

namespace starhop::match {
namespace {

Ending ByPosition(const Position& position, const char* termination, absl::string_view limit) {
  const Outcome outcome = position.outcome().value_or(position.OutcomeByDistance());
  const Rules& rules = position.rules();
  const bool is_filled = outcome.cause == Outcome::Cause::kTargetFilled;
  std::string reason = is_filled ? "Draw, with full targets in the same round"
                                 : absl::StrCat("Draw on distance at the ", limit);
  if (outcome.winner) {
    const bool is_team = rules.teams != Teams::kNone;
    reason =
        absl::StrCat(SeatName(*outcome.winner, rules.players), is_team ? "'s team wins" : " wins");
    if (is_filled) {
      reason += is_team ? " with full targets" : " with a full target";
    } else {
      absl::StrAppend(&reason, " on distance at the ", limit);
    }
  }
  const GameResult result = GameResult::At(position);
  if (rules.has_later_places())
    absl::StrAppend(&reason, "; places ", PlacesText(result.places, rules.players));
  return {result, termination, reason};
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
  if (position.IsOver()) return ByPosition(position, kNormal, "round limit");
  // At the end of a round, so that no seat has had a turn more than another.
  if (position.round() - game.start.round() >= settings.most_rounds) {
    return ByPosition(position, kAdjudicated, "move limit");
  }
  if (position.players() != 2 || !position.finish_order().empty()) return std::nullopt;
  if (settings.resign && Resigns(game, *settings.resign)) {
    const Seat loser = position.SeatBefore(position.turn());
    return Ending{GameResult::ForfeitAt(position, loser), kAdjudicated,
                  SeatName(loser, 2) + " resigns"};
  }
  if (settings.draw && position.round() > settings.draw->from_round &&
      IsLevel(game, *settings.draw)) {
    return Ending{{GameResult::Kind::kDraw}, kAdjudicated, "Draw by adjudication"};
  }
  return std::nullopt;
}

}  // namespace starhop::match
