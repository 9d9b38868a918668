// Who sits where in every game. A round is one opening, played with each engine on each side. An
// engine takes every seat of its side.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engine/rules.h"
#include "tuning/match/setup/settings.h"

namespace starhop::match {

// All that the schedule depends on.
struct Plan {
  int engines = 2;
  int players = 2;
  Format format = Format::kRoundRobin;
  int leaders = 1;
  std::uint64_t seed = kSharedSeed;
  bool swap_seats = true;
  bool reverse_seats = false;
  Teams teams = Teams::kNone;
  PlayOn play_on = PlayOn::kOff;

  // As far as they decide sides and points.
  Rules rules() const { return {.players = players, .teams = teams, .play_on = play_on}; }
  int sides() const { return rules().sides(); }

  bool operator==(const Plan&) const = default;
};

// One engine among copies of another scores 1 in this many when they are equal. Points by place
// count each rival as a game of two.
inline int ContendersUnder(const Rules& rules) {
  return rules.has_later_places() ? 2 : rules.sides();
}

struct Fixture {
  std::int64_t round = 0;  // From 0
  BySeat<int> engines{};
  std::optional<int> pairing;  // If just two engines meet
  Seat first_seat = 0;         // Of the pairing's first engine
};

// In a pairing, the first engine takes each side once, with copies of the second on the others.
// A round robin of three or more engines with more than two sides has none. There the engines stand
// in a ring that turns one place a game, and each round has another ring, so that over the rounds
// every engine has each other as often before it, after it and opposite it.
class Schedule {
 public:
  explicit Schedule(const Plan& plan);

  const Plan& plan() const { return plan_; }
  const std::vector<std::pair<int, int>>& pairings() const { return pairings_; }
  int games_per_round() const;

  // A round is made of encounters: the games of one pairing, or one game of a ring.
  int games_per_encounter() const;

  // The rounds after which the same engines take the same seats again.
  int period() const { return rings_.empty() ? 1 : static_cast<int>(rings_.size()); }

  // Games count from 0.
  Fixture At(std::int64_t game) const;

 private:
  Plan plan_;
  std::vector<std::pair<int, int>> pairings_;
  std::vector<std::vector<int>> rings_;
};

}  // namespace starhop::match
