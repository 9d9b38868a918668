// The bench count is a signature: nothing but the search's source may change it.
#include "api/bench.h"

#include "engine/vector_target.h"
#include "protocol/server/print/report_text.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

// Only a change to how the engine plays may change this.
constexpr int kBenchNodes = 3845458;

constexpr int kShallow = 5;

Lines ShallowBench() {
  Lines lines;
  const api::BenchResult result = api::RunBench(kShallow, {}, [&](const api::BenchSearch& search) {
    const std::string line = BenchLine(search);
    lines.emplace_back(line.substr(0, line.size() - 1));
  });
  lines.push_back(absl::StrCat(result.nodes));
  return lines;
}

TEST(Bench, IsTheSameOnEveryVectorTarget) {
  const Lines best = ShallowBench();
  for (const std::string& target : VectorTargets()) {
    ASSERT_TRUE(UseVectorTarget(target).ok());
    EXPECT_EQ(ShallowBench(), best) << target;
  }
  ASSERT_TRUE(UseVectorTarget(VectorTargets()[0]).ok());
}

TEST(Bench, IsTheSameWhateverTheOptions) {
  EngineProcess engine;
  engine.Set("Hash", 1);
  engine.Set("Threads", 2);
  engine.Set("MultiPV", 3);
  engine.Set("Search", "greedy");
  engine.Set("Jumps", "long");
  engine.Set("RoundLimit", 5);
  engine.Send("bench ", kShallow);
  Lines lines = engine.Finish();
  ASSERT_THAT(lines, Not(IsEmpty()));
  lines.back().resize(lines.back().find(" nodes "));
  EXPECT_EQ(lines, ShallowBench());
}

TEST(Bench, RunsFromTheCommandLineAndCountsThePinnedNodes) {
  Lines command = {ProgramPath(), "bench"};
  if (STARHOP_SANITIZED) command.push_back(absl::StrCat(kShallow));
  PipedProcess program(command, kHangDeadline);
  Lines lines;
  while (const std::optional<std::string> line = program.ReadLine()) lines.push_back(*line);
  EXPECT_EQ(program.Wait(), 0);
  for (const char* searcher : {"alphabeta", "mcts"}) {
    for (const int players : kPlayerCounts) {
      ASSERT_THAT(lines,
                  Contains(MatchesRegex(absl::StrCat(searcher, " +players ", players, ".*"))));
    }
  }
  EXPECT_THAT(lines.back(), MatchesRegex("[1-9][0-9]* nodes [1-9][0-9]* nps"));
  if (STARHOP_SANITIZED) return;
  EXPECT_THAT(lines.back(), testing::StartsWith(absl::StrCat(kBenchNodes, " nodes")));
}

TEST(Bench, SaysSoWhenStopped) {
  EXPECT_THAT(OutputFor("bench\nstop\n"), Contains(HasSubstr("bench stopped")));
}

}  // namespace
}  // namespace starhop
