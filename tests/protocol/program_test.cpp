// The flags, the terminal and the ways that the program ends.
#include <set>

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>

#include "engine/fen.h"
#include "tests/protocol/engine_process.h"

namespace starhop {
namespace {

// The exit status, and what was written to either stream.
std::pair<int, std::string> RunWith(absl::string_view arguments) {
  PipedProcess shell({"sh", "-c", absl::StrCat("\"$0\" 2>&1 ", arguments), ProgramPath()},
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

TEST(Program, TakesOptionsFromItsCommandLine) {
  using ::testing::Pair;
  EXPECT_THAT(RunWith("--option players=3 --option 'Skill Level = 2' --option Eval=classical <<E\n"
                      "query fen\nE"),
              Pair(0, "response " + FenOf(Position({.players = 3})) + "\n"));
  EXPECT_THAT(RunWith("--option Threads=0"), Pair(2, HasSubstr("Threads cannot be '0'")));
  EXPECT_THAT(RunWith("--option Speed=9"), Pair(2, HasSubstr("'Speed=9'")));
  EXPECT_THAT(RunWith("--option Threads"), Pair(2, HasSubstr("Name=Value")));
}

TEST(Program, GeneratesOpeningsAsOpenBenchAsks) {
  const auto [status, text] = RunWith("'genfens 50 seed 18446744073709551615 book None ' quit");
  EXPECT_EQ(status, 0);
  std::set<std::string> fens;
  for (absl::string_view line : absl::StrSplit(text, '\n', absl::SkipEmpty())) {
    ASSERT_TRUE(absl::ConsumePrefix(&line, "info string genfens "));
    EXPECT_EQ(ParseFen(line).value().ply(), 8);
    fens.emplace(line);
  }
  EXPECT_EQ(fens.size(), 50);
  EXPECT_EQ(RunWith("genfens 50 seed 18446744073709551615").second, text);
  EXPECT_NE(RunWith("genfens 50 seed 1").second, text);

  using ::testing::Pair;
  const std::string book = absl::StrCat(" book /dev/stdin <<E\n", kStuckFen, "\nE");
  EXPECT_THAT(RunWith("genfens 1 seed 1 plies 0 fields 6" + book),
              Pair(0, EndsWith("/AAAA/AAA/AA/A A - - 0 12\n")));
  EXPECT_THAT(RunWith("genfens 1 seed 1" + book), Pair(0, EndsWith(" A 14\n")));
  EXPECT_THAT(RunWith("genfens 1 seed 1 book /none"), Pair(2, HasSubstr("'/none'")));
  EXPECT_THAT(RunWith("genfens 1 book None"), Pair(2, HasSubstr("seed")));
}

TEST(Program, SearchesWithWhatMemoryThereIs) {
  if (STARHOP_SANITIZED != 0) GTEST_SKIP() << "A sanitizer needs all the address space";
  for (const auto& [option, value] : {std::pair("Threads", 30),
                                      {"Threads", 100},
                                      {"Threads", 117},
                                      {"Threads", 1024},
                                      {"Hash", 850},
                                      {"Hash", 925}}) {
    PipedProcess engine({"sh", "-c", "ulimit -v 1000000; exec \"$0\"", ProgramPath()},
                        kHangDeadline);
    engine.Write(absl::StrCat("setoption name ", option, " value ", value, "\nisready\n"));
    EXPECT_THAT(engine.ReadThrough("readyok"),
                Each(testing::AnyOf("readyok", HasSubstr(absl::StrCat(option, " cannot be")))));
    for (const auto& [commands, last] :
         {std::pair("go nodes 20000\n", "bestmove"),
          {"setoption name Players value 6\ngo depth 9\n", "bestmove"},
          {"explain nodes 99\n", "explainok"}}) {
      engine.Write(commands);
      EXPECT_THAT(engine.ReadThrough(last), Each(Not(HasSubstr("error")))) << option << value;
    }
  }
}

TEST(Program, IsSilentInAPipeUntilSpokenTo) { EXPECT_THAT(OutputFor(""), IsEmpty()); }

TEST(Program, GreetsAndColoursATerminal) {
  for (const bool coloured : {true, false}) {
    PipedProcess engine({"env", "TERM=xterm", coloured ? "NO_COLOR=" : "NO_COLOR=1", ProgramPath()},
                        kHangDeadline, PipedProcess::Wiring::kTerminal);
    EXPECT_THAT(engine.ReadThrough("Starhop"), ElementsAre(HasSubstr("help")));
    engine.Write("d\nquit\n");
    const std::string board = absl::StrJoin(engine.ReadThrough("Fen:"), "\n");
    EXPECT_EQ(board.find("\x1b[") != std::string::npos, coloured);
    EXPECT_EQ(engine.Wait(), 0);
  }
}

TEST(Program, ExitsWhenNobodyReadsItsOutput) {
  PipedProcess engine({ProgramPath()}, kHangDeadline);
  engine.CloseOutput();
  engine.Write(absl::StrCat(kLongGo, "isready\n"));
  EXPECT_EQ(engine.Wait(), 0);
}

}  // namespace
}  // namespace starhop
