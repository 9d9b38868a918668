#include "search/levels/skill.h"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "search/levels/strength.h"

namespace starhop {
namespace {

// Evenly spaced on the dial, and roughly so in Elo. A change calls for `starhop-tune levels`.
constexpr Skill kMarks[] = {
    {350, 100, 400, 0, 90, 0, 1},              //
    {650, 150, 400, 0, 80, 0, 1},              //
    {1000, 250, 400, 0, 70, 0, 1},             //
    {1000, 550, 550, 0, 60, 0, 1},             //
    {1000, 750, 700, 10, 55, 0, 1},            //
    {1000, 850, 780, 25, 50, 0, 1},            //
    {1000, 900, 850, 45, 45, 0, 1},            //
    {1000, 940, 900, 65, 40, 5, 10},           //
    {1000, 965, 940, 85, 35, 15, 50},          //
    {1000, 982, 970, 100, 30, 35, 200},        //
    {1000, 993, 988, 100, 25, 70, 700},        //
    {1000, 998, 997, 100, 20, 130, 2'500},     //
    {1000, 1000, 1000, 100, 20, 220, 10'000},  //
    {1000, 1000, 1000, 100, 20, 400, 55'000},  //
    {1000, 1000, 1000, 100, 20, 1000, 400'000},
};
constexpr int kSpacing = 100;
static_assert(kSpacing * (std::size(kMarks) - 1) == kTopOfDial - kBottomOfDial);

// Strength follows the logarithm of the nodes. Square roots, unlike pow, are the same everywhere.
int Geometric(double from, double to, int along) {
  double factor = to / from;
  for (int bit = 0; bit < 10; ++bit, factor = std::sqrt(factor), along *= 2) {
    if (along < kSpacing) continue;
    from *= factor;
    along -= kSpacing;
  }
  return static_cast<int>(std::lround(from));
}

}  // namespace

Skill SkillAt(int dial) {
  const int mark = (std::min(dial, kTopOfDial - 1) - kBottomOfDial) / kSpacing;
  const int along = dial - kBottomOfDial - mark * kSpacing;
  const Skill& below = kMarks[mark];
  const Skill& above = kMarks[mark + 1];
  const auto between = [&](int Skill::*field) {
    return below.*field + (above.*field - below.*field) * along / kSpacing;
  };
  return {between(&Skill::jump_sight),
          between(&Skill::hop_sight),
          between(&Skill::turn_sight),
          between(&Skill::insight),
          between(&Skill::noise),
          between(&Skill::breadth),
          Geometric(below.nodes, above.nodes, along)};
}

}  // namespace starhop
