#include "search/eval/chance_curve.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace starhop {
namespace {

constexpr std::uint32_t kNoNetwork = 0;

struct FittedCurve {
  int players;
  std::uint32_t checksum;
  ChanceCurve curve;
};

// From `starhop-tune chances`.
constexpr FittedCurve kFittedCurves[] = {
    {2, kNoNetwork, {12, 130, -6}},   // Classical
    {3, kNoNetwork, {5, 325, -14}},   // Classical
    {4, kNoNetwork, {5, 392, -21}},   // Classical
    {6, kNoNetwork, {20, 396, -49}},  // Classical
    {2, 0x8652cbc0, {5, 36, -1}},     // levels/2.net
    {3, 0xd1b28681, {5, 235, -7}},    // levels/3.net
    {4, 0x0046fb62, {5, 302, -16}},   // levels/4.net
    {6, 0x798870ff, {44, 217, -41}},  // levels/6.net
    {2, 0x57429987, {20, 33, -4}},    // 2-long.net
    {3, 0xfe79d024, {8, 264, -12}},   // 3-long.net
    {4, 0x6afbed12, {10, 342, -18}},  // 4-long.net
    {6, 0x79965e53, {39, 264, -35}},  // 6-long.net
    {2, 0x4a29d484, {13, 30, -1}},    // 2-15.net
    {3, 0x71166ab9, {5, 244, -8}},    // 3-15.net
    {4, 0xb786bf3c, {44, 69, -2}},    // 4-opposite.net
    {6, 0x1f58bb12, {23, 338, -11}},  // 6-opposite.net
    {6, 0xfb1a3df5, {46, 117, 0}},    // 6-alternate.net
};

}  // namespace

double ChanceCurve::ChanceOf(int lead, int steps_left, int sides) const {
  const double width = scale + scale_per_step * steps_left / 100.0;
  const double log_odds = std::clamp((lead + bias) / width, -30.0, 30.0);
  return 1 / (1 + (sides - 1) * std::exp(-log_odds));
}

ChanceCurve CurveFor(const Network* network, int players, const Parameters& parameters) {
  const ChanceCurve standard{parameters.chance_scale, parameters.chance_scale_per_step,
                             parameters.chance_bias};
  const std::uint32_t checksum = network == nullptr ? kNoNetwork : network->checksum;
  ChanceCurve curve = standard;
  for (const FittedCurve& fitted : kFittedCurves) {
    if (fitted.players == players && fitted.checksum == checksum) curve = fitted.curve;
  }
  for (const auto part : {&ChanceCurve::scale, &ChanceCurve::scale_per_step}) {
    curve.*part = std::max(curve.*part, standard.*part * parameters.least_doubt / 100);
  }
  return curve;
}

}  // namespace starhop
