// What another system's build could get wrong. tests/windows/run and tests/js/run repeat these.
#include <filesystem>

#include "engine/notation.h"
#include "search/player.h"
#include "tests/client/mock_support.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/files.h"

namespace starhop {
namespace {

TEST(Portability, SearchesAsThisBuildDoes) {
  for (const Rules& rules : {Rules{},
                             {.players = 3},
                             {.players = 4},
                             {.players = 6},
                             {.jumps = Jumps::kLong},
                             {.players = 6, .teams = Teams::kAlternate}}) {
    EngineProcess engine;
    for (const auto& [name, value] : ChangedRules(rules)) engine.Set(name, value);
    Player player;
    Position position(rules);
    while (position.ply() < 12) {
      const Report own = player.Search(position, {.nodes = 500});
      const Lines search = engine.Go("nodes 500");
      ASSERT_EQ(BestMove(search), MoveText(*own.best())) << rules.players;
      ASSERT_EQ(FinalNumber(search, "cp"), own.lines[0].centimoves) << rules.players;
      position.Play(*own.best());
      engine.Send("moves ", BestMove(search));
    }
  }
}

TEST(Portability, ReadsCrlfAndWritesNone) {
  const Lines lines = OutputFor("isready\r\nposition startpos moves c1e5\r\nquery turn\r\n");
  EXPECT_THAT(lines, ElementsAre("readyok", "response 2"));
}

TEST(Portability, OpensPathsWithSpacesAndAccents) {
  const Scratch scratch;
  const std::string network = scratch.Path("réseau à 棋.net");
  const std::string log = scratch.Path("Zoë's log.txt");
  std::filesystem::copy(STARHOP_TEST_DATA "/network-v1.net", network);
  EngineProcess engine;
  engine.Set("EvalFile", network);
  engine.Set("Debug Log File", log);
  engine.Finish();
  EXPECT_EQ(Contents(log), ">> isready\n<< readyok\n");

  PipedProcess by_flag({ProgramPath(), "--option", "EvalFile=" + network}, kHangDeadline);
  by_flag.Write("isready\nquit\n");
  EXPECT_EQ(by_flag.ReadLine(), "readyok");
  EXPECT_EQ(by_flag.Wait(), 0);
}

}  // namespace
}  // namespace starhop
