// The star: its holes, directions and points.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace starhop {

inline constexpr int kHoleCount = 121;
inline constexpr int kRowCount = 17;
inline constexpr int kPointCount = 6;

// Axial coordinates from the centre: `r` counts rows northwards and `q` holes eastwards.
struct Axial {
  int q = 0;
  int r = 0;

  constexpr bool operator==(const Axial&) const = default;
  constexpr Axial operator+(Axial other) const { return {q + other.q, r + other.r}; }
  constexpr Axial operator-(Axial other) const { return {q - other.q, r - other.r}; }
};

// Direction d + 3 is the opposite of direction d.
inline constexpr int kDirectionCount = 6;
inline constexpr std::array<Axial, kDirectionCount> kDirections = {
    {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}}};

constexpr bool IsOnBoard(Axial at) {
  const int s = -at.q - at.r;
  const bool in_southward_triangle = at.q <= 4 && at.r <= 4 && s <= 4;
  const bool in_northward_triangle = at.q >= -4 && at.r >= -4 && s >= -4;
  return in_southward_triangle || in_northward_triangle;
}

constexpr int StepsBetween(Axial a, Axial b) {
  const Axial gap = a - b;
  return std::max({gap.q, -gap.q, gap.r, -gap.r, gap.q + gap.r, -gap.q - gap.r});
}

// Turns the board clockwise by whole points.
constexpr Axial Turned(Axial at, int points) {
  for (int i = 0; i < (points % kPointCount + kPointCount) % kPointCount; ++i) {
    at = {at.q + at.r, -at.q};
  }
  return at;
}

// Swaps east and west.
constexpr Axial Mirrored(Axial at) { return {-at.q - at.r, at.r}; }

// Points are numbered clockwise from the south, which is point 0.
constexpr Axial TipOf(int point) { return Turned({4, -8}, point); }
constexpr int OppositePoint(int point) { return (point + 3) % kPointCount; }

// A jump over a neighbour changes each coordinate by 0 or 2, so it keeps both parities. A hole's
// code is its parity class times 64 plus its bit in that class's word, where a jump is a shift.
using Hole = std::uint8_t;
inline constexpr int kHoleCodes = 256;
inline constexpr int kParityClasses = 4;
inline constexpr int kClassStride = 8;
inline constexpr Hole kNoHole = 0;

template <class T>
using ByHole = std::array<T, kHoleCodes>;

constexpr Hole HoleAt(Axial at) {
  const int parity_class = (at.q & 1) | (at.r & 1) << 1;
  return static_cast<Hole>(parity_class * 64 + 32 + (at.r >> 1) * kClassStride + (at.q >> 1));
}
constexpr int ClassOf(Hole hole) { return hole >> 6; }
constexpr std::uint64_t BitOf(Hole hole) { return std::uint64_t{1} << (hole & 63); }

namespace board_internal {

struct HoleLookup {
  std::array<Hole, kHoleCount> holes{};
  ByHole<Axial> places{};
  ByHole<std::uint8_t> cells{};
  ByHole<std::array<Hole, kDirectionCount>> neighbours{};
};

inline constexpr HoleLookup kHoleLookup = [] {
  HoleLookup lookup;
  std::uint8_t cell = 0;
  for (int r = -8; r <= 8; ++r) {
    for (int q = -8; q <= 8; ++q) {
      const Axial at{q, r};
      if (!IsOnBoard(at)) continue;
      const Hole hole = HoleAt(at);
      lookup.holes[cell] = hole;
      lookup.places[hole] = at;
      lookup.cells[hole] = cell++;
      for (int d = 0; d < kDirectionCount; ++d) {
        const Axial next = at + kDirections[d];
        lookup.neighbours[hole][d] = IsOnBoard(next) ? HoleAt(next) : kNoHole;
      }
    }
  }
  return lookup;
}();

}  // namespace board_internal

// Every hole in the order a1, b1, b2, c1 ... q1. A hole's index here is its cell number.
inline constexpr const std::array<Hole, kHoleCount>& kHoles = board_internal::kHoleLookup.holes;
constexpr int CellOf(Hole hole) { return board_internal::kHoleLookup.cells[hole]; }
constexpr Axial PlaceOf(Hole hole) { return board_internal::kHoleLookup.places[hole]; }

// From 0 for row a to 16 for row q.
constexpr int RowOf(Hole hole) { return PlaceOf(hole).r + 8; }

// kNoHole past the edge.
constexpr Hole Neighbour(Hole hole, int direction) {
  return board_internal::kHoleLookup.neighbours[hole][direction];
}

struct HoleSet {
  std::array<std::uint64_t, kParityClasses> words{};

  constexpr bool operator==(const HoleSet&) const = default;
  constexpr bool Has(Hole hole) const { return (words[ClassOf(hole)] & BitOf(hole)) != 0; }
  constexpr void Add(Hole hole) { words[ClassOf(hole)] |= BitOf(hole); }
  constexpr void Flip(Hole hole) { words[ClassOf(hole)] ^= BitOf(hole); }
  constexpr bool Covers(const HoleSet& other) const {
    return ((other.words[0] & ~words[0]) | (other.words[1] & ~words[1]) |
            (other.words[2] & ~words[2]) | (other.words[3] & ~words[3])) == 0;
  }
};

// The first `rows` rows of a point, from its tip.
constexpr HoleSet Triangle(int point, int rows) {
  HoleSet triangle;
  for (const Hole hole : kHoles) {
    if (StepsBetween(PlaceOf(hole), TipOf(point)) < rows) triangle.Add(hole);
  }
  return triangle;
}

}  // namespace starhop
