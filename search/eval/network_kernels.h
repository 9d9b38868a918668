// The network's arithmetic. It is all in integers, so every vector target gives the same bits.
#pragma once

#include <cstdint>
#include <span>

#include "search/eval/network.h"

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

// Writes the product of the first layer with each of these rows of the policy, in centimoves.
void PolicyTerms(const Network& network, const std::int16_t* layer,
                 std::span<const std::uint16_t> rows, int* out);

}  // namespace starhop
