#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace starhop {

// SplitMix64's output function: spreads any change of `x` over all 64 bits.
constexpr std::uint64_t Scramble(std::uint64_t x) {
  x = (x ^ x >> 30) * 0xBF58476D1CE4E5B9;
  x = (x ^ x >> 27) * 0x94D049BB133111EB;
  return x ^ x >> 31;
}

// Seeded random numbers that, unlike the standard distributions, are the same on every platform.
class Random {
 public:
  // Different streams of one seed are unrelated.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(Scramble(Scramble(seed + kStride) + stream)) {}

  constexpr std::uint64_t Next() { return Scramble(state_ += kStride); }

  // From 0 to count - 1, for a count below 2^32.
  constexpr int Below(std::uint64_t count) {
    return static_cast<int>((Next() >> 32) * count >> 32);
  }

  // From 0 up to, but not including, 1.
  constexpr double Fraction() { return static_cast<double>(Next() >> 11) * 0x1p-53; }

  template <class Range>
  constexpr void Shuffle(Range& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[Below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kStride = 0x9E3779B97F4A7C15;
  std::uint64_t state_;
};

}  // namespace starhop
