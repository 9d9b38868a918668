// starhop-match itself, as a child process.

#include <csignal>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "tests/match/matches.h"

namespace starhop::match {
namespace {

class Manager {
 public:
  // `launcher` is a program and arguments that go before ours.
  explicit Manager(const std::string& flags, std::vector<std::string> launcher = {}) {
    launcher.emplace_back(STARHOP_MATCH);
    for (const absl::string_view word : absl::StrSplit(flags, '|', absl::SkipEmpty())) {
      launcher.emplace_back(word);
    }
    client::Spawned spawned =
        client::Spawn({launcher[0], {launcher.begin() + 1, launcher.end()}}).value();
    pid_ = spawned.pid;
    process_.emplace(std::move(spawned));
  }

  void Signal(int number) const { kill(pid_, number); }

  // Reads up to a line that starts so, or with none to the end. Returns how it ended, if it did.
  std::string ReadUpTo(absl::string_view start = "\n") {
    while (true) {
      const auto line = process_->ReadLine(client::Clock::now() + std::chrono::seconds(60), {});
      if (!line.ok()) return Why(line);
      (line->is_stderr ? errors : lines).emplace_back(line->text);
      if (absl::StartsWith(line->text, start)) return "";
    }
  }

  std::vector<std::string> lines, errors;

 private:
  pid_t pid_;
  std::optional<client::ChildProcess> process_;
};

// Words are parted by `|`, since paths may have spaces.
std::string MockFlags(const std::string& more) {
  return absl::StrCat("-engine|name=one|-engine|name=twö|option.Sloppiness=20|-each|nodes=1|cmd=",
                      MockSetup().command.program, "|-maxmoves|10|-concurrency|2|", more);
}

TEST(Program, WithoutEnginesShowsAnExample) {
  Manager bare("");
  EXPECT_EQ(bare.ReadUpTo(), "exits with status 0");
  EXPECT_THAT(bare.lines, Contains(StartsWith("starhop-match -engine cmd=")));
  Manager partial("-rounds|5");
  EXPECT_EQ(partial.ReadUpTo("starhop-match -engine cmd="), "");
  EXPECT_THAT(partial.ReadUpTo(), StartsWith("exits with status 1"));
}

TEST(Program, InAPipePrintsPlainLinesAndExitsWellDespiteForfeits) {
  const Scratch scratch;
  Manager manager(MockFlags("-each|arg=nonsense|arg=8|-rounds|3|-ratinginterval|2|-report|file=" +
                            scratch.Path("r.html") + "|-json|" + scratch.Path("r.json")));
  EXPECT_EQ(manager.ReadUpTo(), "exits with status 0");
  EXPECT_THAT(manager.lines, Each(testing::MatchesRegex("[ -~]+")));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Score of one vs tw?: ")).Times(6));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Elo difference: ")).Times(3));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Forfeits by ")));
  EXPECT_EQ(manager.lines.back(), "Finished match");
  EXPECT_THAT(Contents(scratch.Path("r.html")), HasSubstr("one vs twö"));
  EXPECT_THAT(Contents(scratch.Path("r.json")), HasSubstr("\"complete\": true"));
}

TEST(Program, WillNotWriteOverItsOwnInput) {
  const Scratch scratch;
  const std::string book = scratch.Write("book.pgn", "1. c1-e5 *");
  Manager manager(MockFlags("-openings|" + book + "|-json|" + scratch.Path("./book.pgn")));
  EXPECT_THAT(manager.ReadUpTo(), StartsWith("exits with status 1"));
  EXPECT_EQ(Contents(book), "1. c1-e5 *");
}

TEST(Program, NoChildOutlivesIt) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const Scratch scratch;
    const std::string pids = scratch.Path("pids");
    Manager manager(MockFlags("-each|arg=hang|option.Pid File=" + pids));
    ASSERT_TRUE(Eventually([&] { return Survivors(pids) == 8; }));
    manager.Signal(signal);
    EXPECT_THAT(manager.ReadUpTo(),
                StartsWith(signal == SIGKILL ? "crashes"
                                             : absl::StrCat("exits with status ", 128 + signal)));
    EXPECT_TRUE(Eventually([&] { return Survivors(pids) == 0; })) << signal;
  }
}

TEST(Program, ResumesAfterAFullDiskAnInterruptAndAKill) {
  const Scratch scratch;
  const std::string whole = scratch.Path("whole.pgn"), pieces = scratch.Path("pieces.pgn");
  const std::string flags = MockFlags("-resume|-pgnout|" + pieces + "|-rounds|");
  Manager cramped(flags + "9999", {"prlimit", "--fsize=5000"});
  EXPECT_THAT(cramped.ReadUpTo(),
              StartsWith("exits with status 1 after saying 'starhop-match: cannot write"));
  EXPECT_THAT(cramped.lines, Contains(StartsWith("Finished game")).Times(GamesIn(pieces).size()));

  for (const int signal : {SIGINT, SIGKILL}) {
    Manager manager(flags + "9999");
    ASSERT_EQ(manager.ReadUpTo("Finished game"), "");
    manager.Signal(signal);
    EXPECT_NE(manager.ReadUpTo(), "exits with status 0");
  }
  // However far it got, a few rounds more.
  int last_round = 0;
  for (const absl::string_view part : absl::StrSplit(Contents(pieces), "[Round \"")) {
    last_round = std::max(last_round, std::atoi(std::string(part).c_str()));
  }
  const std::string rounds = absl::StrCat(last_round + 3);
  EXPECT_EQ(Manager(flags + rounds).ReadUpTo(), "exits with status 0");
  EXPECT_EQ(Manager(MockFlags("-pgnout|" + whole + "|-rounds|" + rounds)).ReadUpTo(),
            "exits with status 0");
  EXPECT_EQ(GamesIn(pieces), GamesIn(whole));
}

}  // namespace
}  // namespace starhop::match
