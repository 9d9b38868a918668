// Ratings for many engines from games with any number of players, with errors taken over whole
// rounds.
#pragma once

#include <cmath>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace starhop {

struct Rating {
  double elo = 0;
  double error = 0;  // Half the 95% interval. Infinite after a score of all or nothing

  bool is_known() const { return std::isfinite(elo) && std::isfinite(error); }
};

// Fits the model of elo.h by maximum likelihood. Memory does not grow with the number of rounds.
class RatingFit {
 public:
  explicit RatingFit(int engines);

  // The engine at each seat, and its share of the game's one point.
  void AddGame(std::span<const int> seats, std::span<const double> points);
  void EndRound();

  // Their mean is zero. Call between rounds.
  std::vector<Rating> Ratings() const;

 private:
  std::map<std::vector<int>, std::int64_t> lineups_;  // Games by who sat there, sorted
  std::vector<double> round_points_;
  std::vector<double> points_;
  std::vector<double> products_;  // Of each two engines' points in a round, summed
  std::int64_t rounds_ = 0;
};

}  // namespace starhop
