// Rates a match's first engine on Starhop's scale. The second is Starhop, at a rating that is
// chosen for each round from those before it.
#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "engine/record.h"
#include "tuning/match/setup/schedule.h"
#include "tuning/stats/performance.h"

namespace starhop::match {

// Each game holds its opponent's rating in this tag, so that a run resumes from its games alone.
inline constexpr char kOpponentEloTag[] = "OpponentElo";

class RatingRun {
 public:
  static constexpr double kWantedError = 50;

  enum class Verdict : std::uint8_t { kUndecided, kRated, kBelowScale, kAboveScale };

  struct Step {
    int opponent = 0;
    Performance after;
  };

  explicit RatingRun(int sides);

  // The first call for a round decides.
  int OpponentFor(std::int64_t round);

  // A game without the tag leaves its round out.
  void Add(const Fixture& fixture, const GameRecord& record);

  // Both stay as they were at the verdict, whatever games were still being played.
  Verdict verdict() const { return verdict_; }
  const Performance& estimate() const { return fit_.estimate(); }
  const std::vector<Step>& history() const { return history_; }

 private:
  struct Round {
    int opponent = 0;
    int games = 0;
    double points = 0;
  };

  int sides_;
  PerformanceFit fit_;
  std::map<std::int64_t, Round> unfinished_;
  std::vector<Step> history_;
  Verdict verdict_ = Verdict::kUndecided;
};

}  // namespace starhop::match
