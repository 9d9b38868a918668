#include "tuning/match/results/rating_run.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/numbers.h>

#include "engine/rating_scale.h"
#include "tuning/match/results/termination.h"

namespace starhop::match {
namespace {

// Room beyond the scale's ends, so that an engine can be seen to lie there.
constexpr int kMargin = 600;

// Opponents stand this far above and below the estimate in turn, which shows the slope.
constexpr double kSpread = 80;

// With more than two sides, a place by distance says several times as much as a win alone.
double ShareBeaten(const GameRecord& record, Seat seat) {
  const Rules& rules = record.start.rules();
  const bool stands =
      IsForfeit(record.termination) || rules.sides() == 2 || rules.has_later_places();
  const Places places =
      stands ? record.result.PlacesUnder(rules) : record.FinalPosition().PlacesByDistance();
  double beaten = -0.5;  // It ties with itself
  for (Seat side = 0; side < rules.sides(); ++side)
    beaten += places[seat] == places[side] ? 0.5 : places[seat] < places[side] ? 1 : 0;
  return beaten / (rules.sides() - 1);
}

}  // namespace

RatingRun::RatingRun(int sides)
    : sides_(sides), fit_(kGentlestElo - kMargin, kTopElo + kMargin, sides) {}

int RatingRun::OpponentFor(std::int64_t round) {
  const double wanted = estimate().elo + (round % 2 == 0 ? -kSpread : kSpread) / estimate().slope;
  const int opponent = std::clamp<int>(std::lround(wanted), kGentlestElo, kTopElo);
  return unfinished_.try_emplace(round, Round{opponent}).first->second.opponent;
}

void RatingRun::Add(const Fixture& fixture, const GameRecord& record) {
  const PgnTag* tag = FindTag(record.tags, kOpponentEloTag);
  int opponent = 0;
  if (verdict_ != Verdict::kUndecided || tag == nullptr ||
      !absl::SimpleAtoi(tag->value, &opponent) || opponent < kGentlestElo || opponent > kTopElo) {
    return;
  }
  Round& round = unfinished_.try_emplace(fixture.round, Round{opponent}).first->second;
  round.points += ShareBeaten(record, fixture.first_seat);
  if (++round.games < sides_) return;
  fit_.AddRound(round.opponent, round.points / sides_);
  history_.push_back({round.opponent, estimate()});
  unfinished_.erase(fixture.round);
  if (estimate().error() <= kWantedError) verdict_ = Verdict::kRated;
  const bool is_rated = verdict_ == Verdict::kRated;
  if ((is_rated ? estimate().low : estimate().surely_above) > kTopElo)
    verdict_ = Verdict::kAboveScale;
  if ((is_rated ? estimate().high : estimate().surely_below) < kGentlestElo)
    verdict_ = Verdict::kBelowScale;
}

}  // namespace starhop::match
