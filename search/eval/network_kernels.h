// The network's arithmetic. It is all in integers, so every vector target gives the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "search/eval/network.h"
#include "search/eval/reach.h"
#include "search/ranked_move.h"

namespace starhop {

// How each seat sees the board. Wherever there are `accumulators`, each seat has one, in seat
// order.
struct Views {
  BySeat<const std::uint8_t*> cells;          // [viewer][hole]
  BySeat<BySeat<std::uint16_t>> first_input;  // [a marble's seat][viewer]
  BySeat<int> roles;
};

struct Change {
  Move move;
  std::uint16_t mover;

  bool operator==(const Change&) const = default;
};

// Writes an accumulator for these inputs.
void SumInputs(const Network& network, int role, std::span<const std::uint16_t> inputs,
               std::int16_t* accumulator);

// `accumulators` starts with those of a known position. Writes one more set after them for every
// change.
void ApplyChanges(const Network& network, const Views& views, std::span<const Change> changes,
                  std::int16_t* accumulators);

// Writes what the accumulators add to each seat's standing, in centimoves.
void Forward(const Network& network, const Views& views, const std::int16_t* accumulators,
             Seat mover, int* out);

// What the reach layer adds to the standing of a seat that is `wait` turns from moving.
int ForwardReach(const Network& network, const ReachInputs& inputs, int role, int wait);

// Ranks moves by the mover's accumulator, in centimoves.
void RankMoves(const Network& network, int role, const std::int16_t* accumulator,
               const SeatMap& mover, std::span<const Move> moves, RankedMove* out);

}  // namespace starhop
