// Exponentials and logarithms from integer tables. The C library's differ between machines, so
// they must never decide a move.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace starhop {

inline constexpr int kFixedOne = 1 << 16;

// The natural logarithm, for building tables at compile time.
constexpr double SlowLog(double x) {
  const double ratio = (x - 1) / (x + 1);
  double sum = 0;
  double power = ratio;
  for (int odd = 1; power > 1e-9; odd += 2) {
    sum += power / odd;
    power *= ratio * ratio;
  }
  return 2 * sum;
}

// e to the power of minus `gap` over a fixed scale, times kFixedOne.
class Decay {
 public:
  explicit Decay(int scale) : steps_per_unit_(kStepsPerScale * kFixedOne / scale) {}

  // `gap` is not negative.
  int operator()(int gap) const {
    return kTable[std::min<std::int64_t>(gap * steps_per_unit_ >> 16, kTable.size() - 1)];
  }

 private:
  static constexpr int kStepsPerScale = 64;
  static constexpr auto kTable = [] {
    constexpr double kOneStep = 0.9844964370054085;  // e^(-1/64)
    std::array<int, 12 * kStepsPerScale> table{};
    double value = kFixedOne;
    for (int& entry : table) {
      entry = static_cast<int>(value);
      value *= kOneStep;
    }
    return table;
  }();

  std::int64_t steps_per_unit_;
};

// The natural logarithm of a number from 1 to 6, both times kFixedOne.
inline int FixedLog(int x) {
  constexpr int kStep = kFixedOne / 128;
  static constexpr auto kTable = [] {
    std::array<int, 5 * 128 + 1> table{};
    for (std::size_t i = 0; i < table.size(); ++i) {
      table[i] = static_cast<int>(kFixedOne * SlowLog(1 + static_cast<double>(i) / 128));
    }
    return table;
  }();
  return kTable[(x - kFixedOne) / kStep];
}

}  // namespace starhop
