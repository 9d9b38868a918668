#include "tuning/match/standings.h"

#include "tuning/match/adjudicator.h"

namespace starhop::match {

void Tally::Add(int parts_won) {
  ++(parts_won == GameResult::kPoint ? wins : parts_won == 0 ? losses : draws);
  parts += parts_won;
}

Standings::Standings(const Plan& plan, const std::vector<std::string>& names,
                     const std::optional<Sprt>& sprt, Shard shard)
    : schedule_(plan),
      round_stride_(shard.count),
      next_round_(shard.number - 1),
      fit_(plan.engines) {
  for (const std::string& name : names) engines_.push_back({name});
  for (const auto& [first, second] : schedule_.pairings()) pairings_.push_back({first, second});
  if (sprt) sprt_ = SprtState{*sprt};
}

bool Standings::Has(std::int64_t game) const {
  const std::int64_t round = game / schedule_.games_per_round();
  const auto waiting = waiting_.find(round);
  return round < next_round_ || (waiting != waiting_.end() && waiting->second.contains(game));
}

void Standings::Add(std::int64_t game, GameResult result, absl::string_view termination) {
  const Fixture fixture = schedule_.At(game);
  for (Seat seat = 0; seat < players(); ++seat) {
    const int parts = result.PartsFor(seat, players());
    EngineStanding& engine = engines_[fixture.engines[seat]];
    engine.total.Add(parts);
    engine.by_seat[seat].Add(parts);
    if (parts == 0 && IsForfeit(termination)) ++engine.forfeits[std::string(termination)];
    seats_[seat].Add(parts);
  }
  if (fixture.pairing) {
    pairings_[*fixture.pairing].total.Add(result.PartsFor(fixture.first_seat, players()));
  }

  waiting_[fixture.round][game] = result;
  for (auto next = waiting_.begin();
       next != waiting_.end() && next->first == next_round_ && IsWhole(next->second);
       next = waiting_.erase(next)) {
    CountRound(next->second);
    next_round_ += round_stride_;
  }
}

void Standings::Close() {
  for (const auto& [round, results] : std::exchange(waiting_, {})) {
    if (IsWhole(results)) CountRound(results);
  }
}

std::vector<Snapshot> Standings::History() const {
  std::vector<Snapshot> history = history_;
  if (rounds_ % history_stride_ != 0) history.push_back(Now());
  return history;
}

bool Standings::IsWhole(const RoundResults& results) const {
  return std::ssize(results) == schedule_.games_per_round();
}

void Standings::CountRound(const RoundResults& results) {
  std::vector<int> pairing_parts(pairings_.size());
  for (const auto& [game, result] : results) {
    const Fixture fixture = schedule_.At(game);
    std::vector<double> points(players());
    for (Seat seat = 0; seat < players(); ++seat) {
      points[seat] = static_cast<double>(result.PartsFor(seat, players())) / GameResult::kPoint;
    }
    fit_.AddGame(std::span(fixture.engines).first(players()), points);
    if (fixture.pairing) {
      pairing_parts[*fixture.pairing] += result.PartsFor(fixture.first_seat, players());
    }
  }
  fit_.EndRound();
  for (std::size_t i = 0; i < pairings_.size(); ++i) {
    ++pairings_[i].rounds[static_cast<double>(pairing_parts[i]) / (players() * GameResult::kPoint)];
  }
  ++rounds_;

  if (sprt_ && !is_decided()) {
    sprt_->llr = sprt_->test.Llr(pairings_[0].rounds, players());
    sprt_->verdict = sprt_->test.VerdictAt(sprt_->llr);
    sprt_->rounds = rounds_;
  }

  constexpr std::size_t kMostSnapshots = 400;
  if (rounds_ % history_stride_ == 0) history_.push_back(Now());
  if (history_.size() == kMostSnapshots) {
    history_stride_ *= 2;
    std::erase_if(history_, [&](const Snapshot& old) { return old.rounds % history_stride_ != 0; });
  }
}

Snapshot Standings::Now() const {
  Snapshot now{.rounds = rounds_, .llr = sprt_ ? sprt_->llr : 0};
  if (is_duel()) {
    now.elo = Elo();
  } else {
    now.ratings = Ratings();
  }
  return now;
}

}  // namespace starhop::match
