#include "protocol/client/engine.h"

#include <filesystem>
#include <thread>

#include <gmock/gmock.h>

#include "engine/movegen.h"
#include "tests/client/mock_support.h"
#include "tests/support/games.h"

namespace starhop::client {
namespace {

using absl::StatusCode;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Instant InGoodTime() { return Clock::now() + std::chrono::seconds(60); }

absl::StatusOr<Answer> FirstMove(Engine& engine, const Rules& rules = {},
                                 Instant deadline = InGoodTime()) {
  if (absl::Status status = engine.SetPosition(GameLine(Position(rules))); !status.ok())
    return status;
  if (absl::Status status = engine.Go({.nodes = 1}); !status.ok()) return status;
  return engine.AwaitMove(deadline);
}

EngineSetup Overheard(std::vector<std::string>& sent) {
  EngineSetup setup = MockSetup();
  setup.transcript = [&sent](char mark, absl::string_view line) {
    if (mark == '>') sent.emplace_back(line);
  };
  return setup;
}

TEST(Client, PlaysInEitherDialect) {
  for (const Dialect dialect : {Dialect::kUgi, Dialect::kUci}) {
    std::vector<std::string> sent;
    EngineSetup setup = Overheard(sent);
    setup.dialect = dialect;
    Engine engine(setup);
    ASSERT_EQ(engine.Start({.players = 3}), absl::OkStatus());
    ASSERT_EQ(engine.NewGame(), absl::OkStatus());
    EXPECT_EQ(engine.name(), "Mock Engine 1");
    const Answer answer = FirstMove(engine, {.players = 3}).value();
    EXPECT_EQ(DistanceGained(Position({.players = 3}), answer.move), 2);
    EXPECT_EQ(answer.info.score, ReportedScore{0}) << "the second line's score must not count";
    const std::string word = dialect == Dialect::kUgi ? "ugi" : "uci";
    EXPECT_THAT(sent, ElementsAre(word, "isready", "setoption name Players value 3", "isready",
                                  word + "newgame", "isready", "position startpos", "isready",
                                  "go nodes 1"));
  }
}

TEST(Client, NeedsARuleOptionOnlyAwayFromTheDefault) {
  Engine engine(MockSetup());
  EXPECT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_EQ(engine.Start({.marbles = 15}).message(), "has no option 'Marbles'");
  EXPECT_FALSE(engine.running());
}

TEST(Client, ARefusedOptionChangesNothingAndAnAcceptedOneOutlastsARestart) {
  std::vector<std::string> sent;
  Engine engine(Overheard(sent));
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_THAT(engine.SetOption("Fussy", "true").ToString(), HasSubstr("I would rather not"));
  EXPECT_EQ(engine.SetOption("hash", "8"), absl::OkStatus());
  sent.clear();
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_THAT(sent, Contains("setoption name Hash value 8"));
  EXPECT_THAT(sent, Not(Contains(HasSubstr("Fussy"))));
}

TEST(Client, SaysWhyAnEngineCannotStart) {
  const Scratch scratch;
  const auto why = [](EngineSetup setup) { return Engine(std::move(setup)).Start({}).ToString(); };
  EXPECT_THAT(why({{scratch.Path("absent")}}), HasSubstr("there is no program"));
  EXPECT_THAT(why({{scratch.Write("text", "words")}}), HasSubstr("Permission denied"));
  EXPECT_THAT(why({{"true", {}, scratch.Path("absent")}}), HasSubstr("there is no folder"));
  EXPECT_THAT(why(MockSetup("stillborn")), HasSubstr("status 4 after saying 'no network file'"));
  EngineSetup mute = MockSetup("mute");
  mute.startup_wait = Milliseconds(20);
  EXPECT_THAT(why(mute), HasSubstr("does not answer 'ugi' within 20 ms"));
}

TEST(Client, PassesArgumentsAndTheFolderWithoutAShell) {
  const Scratch scratch;
  const std::string argument = "a \"b\" $HOME; *";
  EngineSetup setup = MockSetup(argument);
  setup.command.directory = scratch.Path("");
  Engine engine(setup);
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_THAT(engine.Ask("echo", "echook", InGoodTime()).value(), ElementsAre(argument, "echook"));
  EXPECT_TRUE(std::filesystem::equivalent(engine.Ask("where", "whereok", InGoodTime()).value()[0],
                                          scratch.Path("")));
  EXPECT_THAT(engine.Ask("explain", "explainok", InGoodTime()).status().ToString(),
              HasSubstr("not today"));
}

TEST(Client, ARelativeProgramIsLookedForOnlyInItsFolder) {
  const Scratch scratch;
  const std::filesystem::path here = std::filesystem::current_path();
  std::filesystem::current_path(scratch.Path(""));
  std::filesystem::create_directory("new");
  scratch.Write("eng", "");
  for (const char* program : {"./eng", "eng"}) {
    EXPECT_TRUE(std::filesystem::equivalent(Locate({program}).value(), "eng"));
    EXPECT_THAT(Locate({program, {}, "new"}).status().ToString(),
                HasSubstr("in the folder 'new'; to run the one that is here, give its full path"));
  }
  EXPECT_EQ(Locate({scratch.Path("eng"), {}, "new"}).value(), scratch.Path("eng"));
  EXPECT_EQ(Locate({"sh", {}, "new"}).value(), Locate({"sh"}).value());
  scratch.Write("new/eng", "");
  for (const char* program : {"./eng", "eng"}) {
    EXPECT_TRUE(std::filesystem::equivalent(Locate({program, {}, "new"}).value(), "new/eng"));
  }
  std::filesystem::current_path(here);
}

TEST(Client, DropsControlCharactersFromAnEnginesWords) {
  Engine engine(MockSetup("a\x1b[2Jb"));
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_THAT(engine.Ask("echo", "echook", InGoodTime()).value(), ElementsAre("a [2Jb", "echook"));
}

TEST(Client, TellsFaultsApartAndRestarts) {
  const std::tuple<const char*, StatusCode, const char*> cases[] = {
      {"crash", StatusCode::kUnavailable, "crashes with signal 9"},
      {"exit", StatusCode::kUnavailable, "exits with status 3"},
      {"flood", StatusCode::kResourceExhausted, "over 4 MiB"},
      {"flood-stderr", StatusCode::kResourceExhausted, "over 4 MiB"},
      {"flood-line", StatusCode::kResourceExhausted, "a line of over 1 MiB"},
      {"nonsense", StatusCode::kDataLoss, "banana' is not a move"},
      {"illegal", StatusCode::kFailedPrecondition, "'i1i2' is not legal"}};
  for (const auto& [habit, code, words] : cases) {
    Engine engine(MockSetup(habit, 1));
    for (int life = 0; life < 2; ++life) {
      ASSERT_EQ(engine.Start({}), absl::OkStatus());
      EXPECT_EQ(FirstMove(engine).status(), absl::OkStatus()) << habit;
      const absl::Status fault = FirstMove(engine).status();
      EXPECT_EQ(fault.code(), code) << fault;
      EXPECT_THAT(fault.ToString(), HasSubstr(words));
    }
  }
}

TEST(Client, GivesUpOnAnEngineThatNeitherAnswersNorReads) {
  EngineSetup setup = MockSetup("hang");
  Engine engine(setup);
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_EQ(FirstMove(engine, {}, Clock::now()).status().code(), StatusCode::kDeadlineExceeded);

  ChildProcess deaf(Spawn(MockSetup("mute").command).value());
  EXPECT_EQ(deaf.Write("ugi\n" + std::string(1 << 20, 'x'), Clock::now()).message(),
            "does not read its input");
}

TEST(Client, AStrayBestmoveIsNotTakenForTheNextAnswer) {
  Engine engine(MockSetup("twice"));
  ASSERT_EQ(engine.Start({}), absl::OkStatus());
  EXPECT_EQ(FirstMove(engine).status(), absl::OkStatus());
  EXPECT_EQ(FirstMove(engine).status(), absl::OkStatus());
}

TEST(Client, AnotherThreadCanEndAnAnalysis) {
  Engine engine(MockSetup());
  // The thread that starts an engine may end before it.
  std::jthread([&] { ASSERT_EQ(engine.Start({}), absl::OkStatus()); }).join();
  ASSERT_EQ(engine.SetPosition(GameLine()), absl::OkStatus());
  ASSERT_EQ(engine.Go({}), absl::OkStatus());
  std::stop_source stop;
  std::vector<Move> line;
  std::jthread stopper;
  const auto on_info = [&](const Info& info) {
    line = LegalPrefix(Position(), info.pv);
    stopper = std::jthread([&] {
      std::this_thread::sleep_for(Milliseconds(5));
      stop.request_stop();
    });
  };
  EXPECT_EQ(engine.AwaitMove(Instant::max(), stop.get_token(), on_info).status().code(),
            StatusCode::kCancelled);
  EXPECT_THAT(line, ElementsAre(MoveIn(Position(), "c1e5")));
  EXPECT_EQ(engine.Stop(InGoodTime()).status(), absl::OkStatus());
}

TEST(Client, LeavesNoProcessBehind) {
  const Scratch scratch;
  const std::string pids = scratch.Path("pids");
  {
    EngineSetup setup = MockSetup("linger");
    setup.options = {{"Pid File", pids}};
    Engine engine(setup);
    ASSERT_EQ(engine.Start({}), absl::OkStatus());
    EXPECT_EQ(Survivors(pids), 2);
  }
  EXPECT_TRUE(Eventually([&] { return Survivors(pids) == 0; }));
}

}  // namespace
}  // namespace starhop::client
