#pragma once

#include <span>
#include <vector>

#include "engine/position.h"
#include "engine/route.h"

namespace starhop::api {

// A move with what a host needs to show it.
struct RoutedMove {
  // `legal_move` is played from `position`.
  RoutedMove(const Position& position, Move legal_move)
      : move(legal_move), seat(position.turn()), route(ShortestRoute(position, legal_move)) {}

  Move move;
  Seat seat;
  Route route;
};

// `line` is a legal sequence from `position`.
inline std::vector<RoutedMove> RoutedLine(Position position, std::span<const Move> line) {
  std::vector<RoutedMove> routed;
  for (const Move move : line) {
    routed.emplace_back(position, move);
    position.Play(move);
  }
  return routed;
}

}  // namespace starhop::api
