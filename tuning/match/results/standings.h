// The results of a match so far.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/record.h"
#include "tuning/match/results/rating_run.h"
#include "tuning/match/results/repeats.h"
#include "tuning/match/setup/schedule.h"
#include "tuning/stats/elo.h"
#include "tuning/stats/ratings.h"
#include "tuning/stats/sprt.h"

namespace starhop::match {

// What an engine or a seat has made of its games.
struct Tally {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;  // Any shared point, or a place between first and last
  std::int64_t parts = 0;  // Of GameResult::kPoint

  void Add(int parts_won, int times = 1);
  std::int64_t games() const { return wins + losses + draws; }
  double points() const { return static_cast<double>(parts) / GameResult::kPoint; }
  double score() const { return games() == 0 ? 0 : points() / games(); }
};

struct EngineStanding {
  std::string name;
  Tally total;
  BySeat<Tally> by_seat;
  std::map<std::string, std::int64_t> forfeits;  // By termination
};

// From the first engine's side.
struct PairingStanding {
  int first = 0;
  int second = 0;
  Tally total;
  ScoreCounts rounds;
  ScoreCounts games;  // Of those rounds
};

struct SprtState {
  Sprt test;
  double llr = 0;  // Stays where it was at the verdict
  Sprt::Verdict verdict = Sprt::Verdict::kUndecided;
  std::int64_t rounds = 0;  // On which `llr` rests
};

// A point of the curves.
struct Snapshot {
  std::int64_t rounds = 0;
  EloEstimate elo;              // For two engines
  std::vector<Rating> ratings;  // For more
  double llr = 0;
};

// Tallies count every finished game. Ratings and the SPRT count whole rounds in the order of the
// schedule, so that quick games cannot sway them, and so that they do not depend on concurrency.
// An encounter that repeats an earlier one is left out of both, and taken out of the tallies.
class Standings {
 public:
  Standings(const Plan& plan, const std::vector<std::string>& names,
            const std::optional<Sprt>& sprt, Shard shard = {});

  // Each game must be added once, in any order. One with no fingerprint is never a repeat.
  bool Has(std::int64_t game) const;
  void Add(std::int64_t game, const GameRecord& record);
  void Add(std::int64_t game, GameResult result, absl::string_view termination,
           std::optional<std::uint64_t> fingerprint = std::nullopt);

  // Makes this a rating run. Call it before any game is added.
  void RateFirstEngine() { rating_.emplace(sides()); }

  // After how many openings they start over.
  void SetBookSize(std::int64_t openings);

  // Counts whole rounds that wait behind an unfinished one. No game may be added after this.
  void Close();

  void Rename(int engine, const std::string& name) { engines_[engine].name = name; }

  const Schedule& schedule() const { return schedule_; }
  int players() const { return schedule_.plan().players; }
  int sides() const { return schedule_.plan().sides(); }
  int contenders() const { return ContendersUnder(schedule_.plan().rules()); }
  bool is_duel() const { return engines_.size() == 2; }
  std::int64_t games() const {
    return seats_[0].games() + repeated_games_;
  }  // All that were played
  std::int64_t repeated_games() const { return repeated_games_; }
  std::int64_t rounds() const { return rounds_; }  // Those that count
  bool only_repeats_left() const { return repeats_.only_repeats_left(); }
  const std::vector<EngineStanding>& engines() const { return engines_; }
  const std::vector<PairingStanding>& pairings() const { return pairings_; }
  const BySeat<Tally>& seats() const { return seats_; }
  const std::optional<SprtState>& sprt() const { return sprt_; }
  const std::optional<RatingRun>& rating() const { return rating_; }
  std::optional<RatingRun>& rating() { return rating_; }
  bool is_decided() const {
    return (sprt_ && sprt_->verdict != Sprt::Verdict::kUndecided) ||
           (rating_ && rating_->verdict() != RatingRun::Verdict::kUndecided);
  }

  // Of a duel's first engine over its second.
  EloEstimate Elo() const { return EstimateElo(pairings_[0].rounds, contenders()); }
  std::vector<Rating> Ratings() const { return fit_.Ratings(); }

  // At most a few hundred points, evenly spaced, and then the present.
  std::vector<Snapshot> History() const;

 private:
  struct Played {
    Fixture fixture;
    GameResult result;
    std::optional<std::uint64_t> fingerprint;
  };
  using RoundResults = std::map<std::int64_t, Played>;  // By game

  bool IsWhole(const RoundResults& results) const;
  void AddToTallies(const Played& game, int times);
  int PartsFor(const Played& game, Seat seat) const {
    return game.result.PartsFor(seat, schedule_.plan().rules());
  }
  void Rate(const Played& game);
  bool IsRepeat(std::span<const Played> encounter);
  void CountEncounter(std::span<const Played> encounter);
  bool CountRound(const RoundResults& results);  // False if it is all repeats
  Snapshot Now() const;

  Schedule schedule_;
  int round_stride_;
  std::int64_t next_round_;
  std::map<std::int64_t, RoundResults> waiting_;
  std::int64_t rounds_ = 0;
  RepeatDetector repeats_;
  std::int64_t repeated_games_ = 0;
  std::vector<EngineStanding> engines_;
  std::vector<PairingStanding> pairings_;
  BySeat<Tally> seats_;
  RatingFit fit_;
  std::optional<SprtState> sprt_;
  std::optional<RatingRun> rating_;
  std::vector<Snapshot> history_;
  std::int64_t history_stride_ = 1;
};

}  // namespace starhop::match
