#include "tuning/match/results/standings.h"

#include <numeric>

#include "engine/random.h"
#include "tuning/match/results/termination.h"

namespace starhop::match {

void Tally::Add(int parts_won, int times) {
  (parts_won == GameResult::kPoint ? wins : parts_won == 0 ? losses : draws) += times;
  parts += times * parts_won;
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

void Standings::Add(std::int64_t game, const GameRecord& record) {
  if (rating_) rating_->Add(schedule_.At(game), record);
  Add(game, record.result, record.termination, Fingerprint(record));
}

void Standings::Add(std::int64_t game, GameResult result, absl::string_view termination,
                    std::optional<std::uint64_t> fingerprint) {
  const Played played{schedule_.At(game), result, fingerprint};
  AddToTallies(played, 1);
  for (Seat seat = 0; seat < sides() && IsForfeit(termination); ++seat) {
    if (result.places[0] != 0 ? result.places[seat] != sides() : PartsFor(played, seat) > 0)
      continue;
    ++engines_[played.fixture.engines[seat]].forfeits[std::string(termination)];
  }

  waiting_[played.fixture.round][game] = played;
  for (auto next = waiting_.begin();
       next != waiting_.end() && next->first == next_round_ && IsWhole(next->second);
       next = waiting_.erase(next)) {
    repeats_.EndRound(next_round_, CountRound(next->second));
    next_round_ += round_stride_;
  }
}

void Standings::SetBookSize(std::int64_t openings) {
  repeats_.set_cycle(std::lcm(openings, schedule_.period()));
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

void Standings::AddToTallies(const Played& game, int times) {
  const Fixture& fixture = game.fixture;
  for (Seat seat = 0; seat < players(); ++seat) {
    const int parts = PartsFor(game, seat);
    EngineStanding& engine = engines_[fixture.engines[seat]];
    if (seat < sides()) engine.total.Add(parts, times);
    engine.by_seat[seat].Add(parts, times);
    seats_[seat].Add(parts, times);
    if (fixture.pairing && seat == fixture.first_seat)
      pairings_[*fixture.pairing].total.Add(parts, times);
  }
}

// Encounters are compared, and not whole rounds, so that one engine that varies its play does not
// hide the repeats among the others.
bool Standings::IsRepeat(std::span<const Played> encounter) {
  std::uint64_t hash = 0;
  for (const Played& game : encounter) {
    if (!game.fingerprint) return false;
    hash = Scramble(hash + *game.fingerprint);
    for (Seat seat = 0; seat < players(); ++seat)
      hash = Scramble(hash + game.fixture.engines[seat]);
  }
  return !repeats_.IsNew(hash);
}

void Standings::Rate(const Played& game) {
  const auto engines = std::span(game.fixture.engines).first(sides());
  std::vector<double> points(sides());
  for (Seat side = 0; side < sides(); ++side)
    points[side] = static_cast<double>(PartsFor(game, side)) / GameResult::kPoint;
  if (contenders() == sides()) return fit_.AddGame(engines, points);
  // These pairs are not independent, which errors taken over whole rounds allow for.
  for (Seat one = 0; one < sides(); ++one) {
    for (Seat other = one + 1; other < sides(); ++other) {
      if (engines[one] == engines[other]) continue;
      const double score = points[one] == points[other] ? 0.5 : points[one] > points[other] ? 1 : 0;
      fit_.AddGame(std::array{engines[one], engines[other]}, std::array{score, 1 - score});
    }
  }
}

void Standings::CountEncounter(std::span<const Played> encounter) {
  const std::optional<int> pairing = encounter[0].fixture.pairing;
  double first_parts = 0;
  for (const Played& game : encounter) {
    Rate(game);
    const double parts = PartsFor(game, game.fixture.first_seat);
    first_parts += parts;
    if (pairing) ++pairings_[*pairing].games[parts / GameResult::kPoint];
  }
  if (pairing)
    ++pairings_[*pairing].rounds[first_parts / (std::ssize(encounter) * GameResult::kPoint)];
}

bool Standings::CountRound(const RoundResults& results) {
  bool has_anything_new = false;
  std::vector<Played> encounter;
  for (const auto& [game, played] : results) {
    encounter.push_back(played);
    if (std::ssize(encounter) < schedule_.games_per_encounter()) continue;
    if (IsRepeat(encounter)) {
      for (const Played& repeated : encounter) AddToTallies(repeated, -1);
      repeated_games_ += std::ssize(encounter);
    } else {
      CountEncounter(encounter);
      has_anything_new = true;
    }
    encounter.clear();
  }
  if (!has_anything_new) return false;
  fit_.EndRound();
  ++rounds_;

  if (sprt_ && !is_decided()) {
    sprt_->llr = sprt_->test.Llr(pairings_[0].rounds, contenders(), pairings_[0].games);
    sprt_->verdict = sprt_->test.VerdictAt(sprt_->llr);
    sprt_->rounds = rounds_;
  }

  constexpr std::size_t kMostSnapshots = 400;
  if (rounds_ % history_stride_ == 0) history_.push_back(Now());
  if (history_.size() == kMostSnapshots) {
    history_stride_ *= 2;
    std::erase_if(history_, [&](const Snapshot& old) { return old.rounds % history_stride_ != 0; });
  }
  return true;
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
