// The `position` and `go` lines.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "engine/position.h"

namespace starhop::client {

enum class Dialect : std::uint8_t { kUgi, kUci };

// A game in progress, with the line that tells it to an engine kept up to date.
class GameLine {
 public:
  explicit GameLine(const Position& start = Position());

  // `move` must be legal.
  void Play(Move move);

  const Position& position() const { return position_; }
  std::string command() const;

 private:
  Position position_;
  std::string command_;
  bool has_moves_ = false;
};

struct SeatClock {
  std::chrono::milliseconds left{0};
  std::chrono::milliseconds increment{0};
};

// With none set, the search is infinite.
struct SearchLimits {
  BySeat<std::optional<SeatClock>> clocks;
  std::optional<int> moves_to_go;
  std::optional<std::chrono::milliseconds> move_time;
  std::optional<std::int64_t> nodes;
  std::optional<int> depth;
  bool ponder = false;  // The limits apply from `ponderhit` on
};

std::string GoCommand(const SearchLimits& limits, Dialect dialect);

}  // namespace starhop::client
