// The network's arithmetic. It is all in integers, so every vector target gives the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "search/eval/network.h"
#include "search/ranked_move.h"

namespace starhop {

// The inputs that a move turns off and on, in the first layer and in the mover's army layer.
struct InputChange {
  std::uint16_t off;
  std::uint16_t on;
  std::uint8_t army_off;
  std::uint8_t army_on;
};

struct alignas(64) ArmyLayer {
  std::array<std::int16_t, NetworkShape::kArmyWidth> sums;
  int worth;  // In centimoves
};

// Write a layer for these inputs.
void SumInputs(const Network& network, std::span<const std::uint16_t> inputs, std::int16_t* layer);
void SumArmy(const Network& network, std::span<const std::uint16_t> cells, ArmyLayer& army);

// `layers` starts with a known first layer, and `armies` with the last known layer of each seat's
// army in the order that they move. Writes one more after each for every change.
void ApplyChanges(const Network& network, std::span<const InputChange> changes,
                  std::int16_t* layers, ArmyLayer* armies);

// Writes how far each plane after the viewer's stands above it, hole costs and army layers aside,
// in centimoves.
void Forward(const Network& network, const std::int16_t* layer, int mover_plane, int* out);

// Ranks the moves of the seat in `mover_plane`, in centimoves.
void RankMoves(const Network& network, const std::int16_t* layer, const SeatMap& viewer,
               const SeatMap& mover, int mover_plane, std::span<const Move> moves, RankedMove* out);

}  // namespace starhop
