// A sample as the network meets it: from one seat's view, with its legal moves.
#pragma once

#include <array>
#include <cstdint>

#include "engine/move.h"
#include "tuning/learn/samples.h"

namespace starhop {

struct Example {
  struct Choice {
    std::uint8_t from;  // Places in `policy_rows`
    std::uint8_t to;
    std::uint16_t pair;  // In the move ranks
  };

  int players;
  int marbles;
  int mover_plane;
  BySeat<int> planes;
  BySeat<float> standings;  // In moves
  // A seat at a time: each marble's input, and its cell as its owner sees it.
  std::array<std::uint16_t, kMaxSeats * 10> inputs;
  std::array<std::uint16_t, kMaxSeats * 10> own_cells;

  int choice_count;  // 0 if the policy has nothing to learn here
  int best_choice;
  int policy_row_count;
  std::array<std::uint16_t, kHoleCount> policy_rows;
  std::array<Choice, kMaxMoves> choices;
};

// `board` is scratch space with the sample's rules. Only two players can be `mirrored`: with more,
// a mirror reverses the order of play.
void MakeExample(const Sample& sample, Seat viewer, bool mirrored, bool with_policy,
                 Position& board, Example& example);

}  // namespace starhop
