#include "search/eval/chance_curve.h"

#include <gtest/gtest.h>

#include "search/eval/built_in_networks.h"
#include "search/player.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// A network that is replaced needs a new fit, and must not pass unnoticed to the standard curve.
TEST(ChanceCurve, EachEmbeddedNetworkHasItsOwn) {
  const Parameters parameters{.chance_scale = 1};
  for (const bool for_levels : {false, true}) {
    for (const std::string_view file : for_levels ? LevelNetworkFiles() : StrongestNetworkFiles()) {
      const Network network = LoadBuiltInNetwork({file.data(), file.size()}).value();
      const int players = network.rules.players;
      const bool is_standard = !for_levels && network.rules == Rules{.players = players};
      EXPECT_EQ(CurveFor(&network, players, parameters).scale == 1, is_standard) << network.Name();
    }
  }
}

TEST(ChanceCurve, IsThatOfTheEvaluationThatGaveTheScore) {
  const Position position = RandomGame({.players = 4}, 1, 40).back();
  const Parameters parameters = ParameterSets().For(4);
  std::vector<ChanceCurve> seen;
  for (const EvalKind eval : {EvalKind::kClassical, EvalKind::kNetwork}) {
    for (const int level : {12, 20}) {
      Player player;
      player.settings().eval = eval;
      player.settings().strength.level = level;
      const Line line = player.Search(position, {.nodes = 200}).lines[0];
      const ChanceCurve curve = CurveFor(player.NetworkAt(position), 4, parameters);
      EXPECT_NEAR(line.chances.win[position.turn()],
                  1000 * curve.ChanceOf(line.centimoves, position.LeadersStepsLeft(), 4), 0.5);
      seen.push_back(curve);
    }
  }
  EXPECT_EQ(seen[0], seen[1]);
  EXPECT_NE(seen[1], seen[2]);
  EXPECT_NE(seen[2], seen[3]);
}

TEST(ChanceCurve, DoubtFlattensOnlyASteeperOne) {
  Parameters parameters{.chance_scale = 100, .chance_scale_per_step = 1};
  const ChanceCurve fitted = CurveFor(nullptr, 4, parameters);
  parameters.least_doubt = 900;
  EXPECT_EQ(CurveFor(nullptr, 4, parameters),
            (ChanceCurve{900, fitted.scale_per_step, fitted.bias}));
}

}  // namespace
}  // namespace starhop
