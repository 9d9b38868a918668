// The flags, the terminal and the ways that the program ends.
#include <absl/strings/str_join.h>

#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

// The exit status, and what was written to either stream.
std::pair<int, std::string> RunWith(absl::string_view arguments) {
  ChildProcess shell({"sh", "-c", absl::StrCat("\"$0\" 2>&1 ", arguments), STARHOP_PATH},
                     kHangDeadline);
  std::string text;
  while (const std::optional<std::string> line = shell.ReadLine()) text += *line + "\n";
  return {shell.Wait(), text};
}

TEST(Program, FlagsPrintAndExit) {
  using ::testing::Pair;
  EXPECT_THAT(RunWith("--help"), Pair(0, AllOf(HasSubstr("bench"), HasSubstr("--version"))));
  EXPECT_THAT(RunWith("--version"), Pair(0, MatchesRegex("Starhop [0-9.]+\n")));
  EXPECT_THAT(RunWith("--fast"), Pair(2, HasSubstr("'--fast'")));
  EXPECT_THAT(RunWith("--%canonical_option%"), Pair(2, HasSubstr("'--%canonical_option%'")));
  EXPECT_THAT(RunWith("play"), Pair(2, HasSubstr("'play'")));
  EXPECT_THAT(RunWith("bench 0"), Pair(2, HasSubstr("'0'")));
  EXPECT_THAT(RunWith("--version >/dev/full"), Pair(1, HasSubstr("cannot write")));
}

TEST(Program, IsSilentInAPipeUntilSpokenTo) { EXPECT_THAT(OutputFor(""), IsEmpty()); }

TEST(Program, GreetsAndColoursATerminal) {
  for (const bool coloured : {true, false}) {
    ChildProcess engine({"env", "TERM=xterm", coloured ? "NO_COLOR=" : "NO_COLOR=1", STARHOP_PATH},
                        kHangDeadline, ChildProcess::Wiring::kTerminal);
    EXPECT_THAT(engine.ReadThrough("Starhop"), ElementsAre(HasSubstr("help")));
    engine.Write("d\nquit\n");
    const std::string board = absl::StrJoin(engine.ReadThrough("Fen:"), "\n");
    EXPECT_EQ(board.find("\x1b[") != std::string::npos, coloured);
    EXPECT_EQ(engine.Wait(), 0);
  }
}

TEST(Program, ExitsWhenNobodyReadsItsOutput) {
  ChildProcess engine({STARHOP_PATH}, kHangDeadline);
  engine.CloseOutput();
  engine.Write(absl::StrCat(kLongGo, "isready\n"));
  EXPECT_EQ(engine.Wait(), 0);
}

}  // namespace
}  // namespace starhop
