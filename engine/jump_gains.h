// How far each marble could get by jumps, for every seat at once.
#pragma once

#include <array>
#include <cstdint>

#include "engine/position.h"

namespace starhop {

// A chain gains an even number of rows, so a gain counts pairs of them. The most stands for any
// more.
inline constexpr int kMostGain = 6;

// The best gain of each of a seat's marbles, in their order.
using JumpGains = std::array<std::uint8_t, Position::kArmySlots>;

// It is for an evaluation, and leaves out the rare chains that would cost most to find: those with
// a hop backwards, or with two hops or more than six holes sideways at a stretch. Of the house
// rules it heeds only `Jumps`.
void FindJumpGains(const Position& position, BySeat<JumpGains>& gains);

}  // namespace starhop
