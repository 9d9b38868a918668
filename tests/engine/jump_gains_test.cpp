#include "engine/jump_gains.h"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "engine/hops.h"
#include "engine/vector_target.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// In rows, hole by hole, by the same kinds of chain.
int TracedGain(const Position& position, Seat seat, Hole at, bool may_go_sideways) {
  const ByHole<std::uint8_t>& rows_left = position.map(seat).rows_left;
  int best = 0;
  for (int direction = 0; direction < kDirectionCount; ++direction) {
    const Hole landing = JumpLanding(position, kNoHole, at, direction);
    if (landing == kNoHole) continue;
    const int rows = rows_left[at] - rows_left[landing];
    const bool is_sideways = rows == 0 && StepsBetween(PlaceOf(at), PlaceOf(landing)) <= 6;
    if (rows > 0 || (is_sideways && may_go_sideways)) {
      best = std::max(best, rows + TracedGain(position, seat, landing, rows > 0));
    }
  }
  return best;
}

void ExpectTracedGains(const Position& position, std::set<int>& seen) {
  BySeat<JumpGains> gains;
  FindJumpGains(position, gains);
  for (Seat seat = 0; seat < position.players(); ++seat) {
    for (int i = 0; const Hole hole : position.marbles(seat)) {
      const int traced = std::min(TracedGain(position, seat, hole, true) / 2, kMostGain);
      ASSERT_EQ(gains[seat][i++], traced) << Describe(position) << " seat " << seat;
      seen.insert(traced);
    }
  }
}

TEST(JumpGains, AreThoseTracedHoleByHoleOnEveryVectorTarget) {
  std::set<int> seen;
  for (const Rules& rules : MixedRuleSets()) {
    if (rules != Rules{rules.players, rules.marbles, rules.jumps}) continue;
    const std::vector<Position> game = RandomGame(rules, 3, 30 * rules.players);
    for (const std::string& target : VectorTargets()) {
      ASSERT_TRUE(UseVectorTarget(target).ok());
      for (const Position& position : game) ExpectTracedGains(position, seen);
    }
  }
  EXPECT_EQ(seen.size(), kMostGain + 1);
}

}  // namespace
}  // namespace starhop
