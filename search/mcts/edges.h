// The moves out of one position, with what playouts have shown about each.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>

#include "engine/move.h"
#include "search/parameters.h"
#include "search/score.h"

namespace starhop {

// A result that no later play can change. Here a seat stands for its side. All zero when there is
// none.
struct Proof {
  std::uint8_t winner_plus_one;
  std::uint8_t plies;  // To the end of the game, this move included

  static Proof For(Seat winner, int plies) {
    return {static_cast<std::uint8_t>(winner + 1),
            static_cast<std::uint8_t>(std::min(plies, kMaxPly))};
  }
  bool exists() const { return winner_plus_one != 0; }
  Seat winner() const { return winner_plus_one - 1; }
  bool IsLossFor(Seat seat) const { return exists() && winner() != seat; }
};

struct Edge {
  Move move;
  std::uint16_t prior;   // Out of kFixedOne
  std::uint32_t visits;  // The evaluation after the move counts as the first
  float value;           // The mover's mean lead over those visits, in centimoves
  std::uint16_t visits_under_way;
  Proof proof;

  void Record(int sum_of_leads, int playouts, Proof found, const Parameters& parameters);
};

// Shares out the priors by the present values, which say far more than the policy does. A move
// that is `scale` better is e times as likely. Any `bonuses` are added to the values, in order.
void SetPriors(std::span<Edge> edges, int scale, std::span<const int> bonuses = {});

// The edge to play out next, by PUCT. `visits` is how many playouts have taken any of them.
Edge& SelectEdge(std::span<Edge> edges, Seat side, std::uint64_t visits, int exploration,
                 const Parameters& parameters);

// How far `edge`, which is one of `edges`, falls short of the best of them.
float RegretOf(const Edge& edge, std::span<const Edge> edges);

// Whether `a` is the better move to play: by proof, then visits, then value.
bool IsBetter(const Edge& a, const Edge& b, Seat side);

const Edge& BestOf(std::span<const Edge> edges, Seat side);

// The mover's quickest proven win, or else the slowest win of one rival if every edge leads to it.
std::optional<Proof> ProofOver(std::span<const Edge> edges, Seat side);

}  // namespace starhop
