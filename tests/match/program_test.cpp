// starhop-match itself, as a child process.

#include <charconv>
#include <csignal>

#include <absl/strings/match.h>
#include <absl/strings/str_split.h>

#include "tests/match/matches.h"
#include "tuning/match/setup/checksum.h"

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
    Spawned spawned = Spawn({launcher[0], {launcher.begin() + 1, launcher.end()}}).value();
    pid_ = spawned.pid;
    process_.emplace(std::move(spawned));
  }

  void Signal(int number) const { kill(pid_, number); }

  // Reads up to a line that starts so, or with none to the end. Returns how it ended, if it did.
  std::string ReadUpTo(absl::string_view start = "\n") {
    while (true) {
      const auto line = process_->ReadLine(Clock::now() + std::chrono::seconds(60), {});
      if (!line.ok()) return Why(line);
      (line->is_stderr ? errors : lines).emplace_back(line->text);
      if (absl::StartsWith(line->text, start)) return "";
    }
  }

  std::vector<std::string> lines, errors;

 private:
  pid_t pid_;
  std::optional<ChildProcess> process_;
};

// Words are parted by `|`, since paths may have spaces.
std::string MockFlags(const std::string& more) {
  return absl::StrCat("-engine|name=one|-engine|name=twö|option.Sloppiness=20|-each|nodes=1|cmd=",
                      MockSetup().command.program, "|-srand|1|-maxmoves|10|-concurrency|2|", more);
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

TEST(Program, SaysWhyItEndsWhenOnlyRepeatsAreLeft) {
  const Scratch scratch;
  Manager manager(
      MockFlags("-rounds|500|-openings|" + scratch.Write("book.pgn", "c1e5 *\nd1e5 *")));
  EXPECT_EQ(manager.ReadUpTo(), "exits with status 0");
  EXPECT_THAT(manager.lines, Contains(StartsWith("Ended early: only repeats are left")));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Rounds: 2,")));
}

TEST(Program, PrintsWhatOtherManagersFlagsAskFor) {
  const Scratch scratch;
  Manager manager(
      MockFlags("-rounds|1|-debug|all|-output|format=fastchess|-outcomeinterval|1|"
                "-show-latency|-crc32|pgn=true|-pgnout|" +
                scratch.Path("games.pgn")));
  EXPECT_EQ(manager.ReadUpTo(), "exits with status 0");
  EXPECT_THAT(manager.lines, Contains(testing::EndsWith("one(1.1) > debug on")));
  EXPECT_THAT(manager.lines, Contains(HasSubstr(") < bestmove ")));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Games: 2, Wins: ")));
  EXPECT_THAT(manager.lines, Contains(StartsWith("Win share by seat, overall")).Times(2));
  EXPECT_THAT(manager.lines, Contains(HasSubstr("in game 2, Black has a latency of ")));
  EXPECT_THAT(manager.lines,
              Contains("CRC32 of the PGN file: " + FileCrc32(scratch.Path("games.pgn")).value()));
}

TEST(Program, ChecksAnEnginesCompliance) {
  const std::string flags = "--compliance|" + MockSetup().command.program;
  EXPECT_EQ(Manager(flags).ReadUpTo(), "exits with status 0");
  Manager failing(flags + "|illegal|1");
  EXPECT_THAT(failing.ReadUpTo(), StartsWith("exits with status 1"));
  EXPECT_THAT(
      failing.errors,
      ElementsAre(HasSubstr("at 'go movetime 50' from the start, the engine makes an illegal")));
}

TEST(Program, ChecksTheStarterAndShowsTheCommandsThatLeadToAFault) {
  EXPECT_EQ(Manager("check|-players|3|-ping-ms|5000|-engine|cmd=" STARHOP_STARTER).ReadUpTo(),
            "exits with status 0");
  Manager failing("check|-engine|arg=illegal|arg=1|cmd=" + MockSetup().command.program);
  EXPECT_THAT(failing.ReadUpTo(), StartsWith("exits with status 1"));
  EXPECT_THAT(std::span(failing.lines).last(3),
              ElementsAre("ugi", "position startpos", "go movetime 50"));
}

TEST(Program, MakesAFreshBookEachTimeAndPrintsItsSeed) {
  const std::string flags = "openings|-count|3|-engine|nodes=1|cmd=" + MockSetup().command.program;
  Manager first(flags), second(flags);
  ASSERT_THAT(first.ReadUpTo(), StartsWith("exits with status 0"));
  ASSERT_THAT(second.ReadUpTo(), StartsWith("exits with status 0"));
  EXPECT_NE(first.lines, second.lines);
  const std::string& said = first.errors.at(0);
  Manager again(absl::StrCat(flags, "|-srand|", std::stoull(said.substr(said.find("seed ") + 5))));
  ASSERT_THAT(again.ReadUpTo(), StartsWith("exits with status 0"));
  EXPECT_EQ(again.lines, first.lines);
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
    int round = 0;
    std::from_chars(part.data(), part.data() + part.size(), round);
    last_round = std::max(last_round, round);
  }
  const std::string rounds = absl::StrCat(last_round + 3);
  EXPECT_EQ(Manager(flags + rounds).ReadUpTo(), "exits with status 0");
  EXPECT_EQ(Manager(MockFlags("-pgnout|" + whole + "|-rounds|" + rounds)).ReadUpTo(),
            "exits with status 0");
  EXPECT_EQ(GamesIn(pieces), GamesIn(whole));
}

// A could win at once, dawdles, and loses.
constexpr char kThrownGame[] = R"([White "Ann"]
[FEN "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/5B7/B1BB/BBB/BB/B A 40"]

40. m6-m7 {my idea} e6-d2 0-1
)";

TEST(Program, ReviewAnnotatesEachMoveAndSeatAndCanDoSoAgain) {
  const Scratch scratch;
  const std::string once = scratch.Path("once.pgn"), twice = scratch.Path("twice.pgn");
  Manager manager("review|" + scratch.Write("game.pgn", kThrownGame) + "|-pgnout|" + once);
  EXPECT_EQ(manager.ReadUpTo(), "exits with status 0");
  EXPECT_THAT(manager.lines,
              ElementsAre("Game 1: 2 moves, result 0-1",
                          "A (Ann): accuracy 50.0, inaccuracies 0, mistakes 0, blunders 1",
                          "turning point: round 40, m6-m7: blunder, chance 100% to 0%",
                          "B: accuracy 100.0, inaccuracies 0, mistakes 0, blunders 0",
                          "turning point: none"));
  const GameRecord game = ParsePgn(Contents(once)).value().at(0);
  EXPECT_EQ(game.moves[0].glyph, 4);
  EXPECT_THAT(game.moves[0].comment, StartsWith("my idea Coach: blunder (1.00 moves lost"));
  EXPECT_THAT(game.moves[0].comment, HasSubstr("Better was m6-n2. It fills the last hole"));
  EXPECT_THAT(game.moves[1].comment, StartsWith("Coach: best. "));
  EXPECT_THAT(game.tags, Contains(PgnTag{"WhiteAccuracy", "50.0"}));
  EXPECT_THAT(game.tags, Contains(PgnTag{"BlackTurningPoint", "none"}));

  EXPECT_EQ(Manager("review|-concurrency|2|-pgnout|" + twice + "|" + once).ReadUpTo(),
            "exits with status 0");
  EXPECT_EQ(Contents(twice), Contents(once));
}

TEST(Program, ReviewFollowsEachGamesRulesAndGoesPastABadGame) {
  const Scratch scratch;
  const std::string path = scratch.Write("games.pgn", R"([Rules "Players=3 Marbles=15"]
1. e5-f5 *
[Event "Bad"]
1. a1-q1 *
[Rules "Players=6 Jumps=long RestInOtherPoints=false TargetLock=off WinRule=own RoundLimit=0"]
1. c1-e5 *
)");
  Manager manager("review|" + path);
  EXPECT_THAT(manager.ReadUpTo(), StartsWith("exits with status 1"));
  EXPECT_THAT(manager.lines, Contains(StartsWith("[SeatAAccuracy")).Times(2));
  EXPECT_THAT(manager.lines, Contains("[SeatFAccuracy \"-\"]"));
  EXPECT_THAT(manager.errors, Contains(HasSubstr("games.pgn: line 4: ")));
}

TEST(Program, ReviewNamesWhatIsWrongAndLosesNothing) {
  const Scratch scratch;
  const std::string game = scratch.Write("game.pgn", kThrownGame);
  const std::string old = scratch.Write("old.pgn", "1. c1-e5 *");
  const std::pair<std::string, std::string> cases[] = {
      {"", "no games to review"},
      {scratch.Path("missing.pgn"), "cannot read"},
      {scratch.Write("empty.pgn", ""), "has no games"},
      {game + "|-pgnout|" + game, "both read and written"},
      {game + "|-rounds|3", "does not apply to review"},
      {game + "|-pgnout|file=" + old + "|append=false|-engine|cmd=" + MockSetup().command.program,
       "not today"}};
  for (const auto& [flags, complaint] : cases) {
    Manager manager("review|" + flags);
    EXPECT_THAT(manager.ReadUpTo(), StartsWith("exits with status 1"));
    EXPECT_THAT(manager.errors, Contains(HasSubstr(complaint)));
  }
  EXPECT_EQ(Contents(game), kThrownGame);
  EXPECT_EQ(Contents(old), "1. c1-e5 *");
}

}  // namespace
}  // namespace starhop::match
