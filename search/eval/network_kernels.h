// The network's arithmetic. It is all in integers, so every vector target gives the same bits.
#pragma once

#include <cstdint>
#include <span>

#include "search/eval/network.h"
#include "search/ranked_move.h"

namespace starhop {

// The inputs that a move turns off and on.
struct InputChange {
  std::uint16_t off;
  std::uint16_t on;
};

// Writes the first layer for these inputs.
void SumInputs(const Network& network, std::span<const std::uint16_t> inputs, std::int16_t* layer);

// `layers` starts with a known first layer. Writes one more after it for each change.
void ApplyChanges(const Network& network, std::span<const InputChange> changes,
                  std::int16_t* layers);

// Writes how far each plane after the viewer's stands above it, hole costs aside, in centimoves.
void Forward(const Network& network, const std::int16_t* layer, int mover_plane, int* out);

// Ranks the moves of the seat in `mover_plane`, in centimoves.
void RankMoves(const Network& network, const std::int16_t* layer, const SeatMap& viewer,
               const SeatMap& mover, int mover_plane, std::span<const Move> moves, RankedMove* out);

}  // namespace starhop
