#include "protocol/client/solution.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

TEST(SolveCommand, ProvesAShortWayInEitherSpelling) {
  EngineProcess engine;
  engine.Send("position fen ", kWinInOneFen, "\nsolve");
  EXPECT_THAT(engine.ReadThrough("solveok"),
              ElementsAre("solve moves 1 proven true line m6n2", "solveok"));
  engine.Ask("ccp");
  engine.Send("solve nodes 1");
  EXPECT_THAT(engine.ReadThrough("solveok")[0],
              MatchesRegex("solve moves 1 proven true line [0-9]+-[0-9]+"));
}

TEST(SolveCommand, PrintsEachShorterWayAndLeavesThePosition) {
  EngineProcess engine;
  engine.Set("Players", 3);
  const std::string fen = engine.Query("fen");
  engine.Send("solve nodes 1000000");
  Lines lines = engine.ReadThrough("solveok");
  lines.pop_back();
  ASSERT_GE(lines.size(), 3);
  std::size_t before = 1000;
  for (const std::string& line : lines) {
    const Solution solution = client::ParseSolution(Position({.players = 3}), line).value();
    EXPECT_THAT(line, StartsWith(absl::StrCat("solve moves ", solution.moves.size(),
                                              " proven false line ")));
    EXPECT_LT(solution.moves.size(), before);
    before = solution.moves.size();
  }
  EXPECT_EQ(engine.Query("fen"), fen);
}

TEST(SolveCommand, AnswersAfterAStopThatComesAtOnce) {
  EngineProcess engine;
  engine.Set("Players", 3);
  engine.Send("solve\nstop");
  const Lines lines = engine.ReadThrough("solveok");
  EXPECT_THAT(lines[0], StartsWith("solve moves "));
  EXPECT_THAT(lines, Not(Contains(StartsWith("solve moves 27"))));
}

TEST(SolveCommand, SaysWhyItHasNoAnswer) {
  EngineProcess engine;
  engine.Send("solve");
  EXPECT_THAT(engine.ReadThrough("solveok"),
              ElementsAre(HasSubstr("other marbles hold the target"), "solveok"));
  EXPECT_THAT(engine.Ask("solve depth 3"), ElementsAre(IsErrorNaming("depth")));
  EXPECT_THAT(engine.Ask("solve nodes"), ElementsAre(IsErrorNaming("nodes")));
  engine.Send("position fen ", kWinInOneFen, " moves m6n2");
  EXPECT_THAT(engine.Ask("solve"), ElementsAre(IsErrorNaming("the game is over")));
}

}  // namespace
}  // namespace starhop
