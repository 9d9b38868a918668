#include <csignal>
#include <filesystem>

#include <absl/strings/ascii.h>
#include <absl/strings/str_split.h>

#include "tests/gui/harness.h"
#include "tests/gui/server_process.h"

namespace starhop::gui {
namespace {

class Program : public testing::Test, public Visitor {
 protected:
  void Restart(const std::vector<std::string>& flags = {}) {
    process.reset();
    process = std::make_unique<ServerProcess>(STARHOP_GUI, scratch.Path("data"), flags);
    port = process->port();
  }

  // All that it prints, and how it ends.
  static std::string OutputOf(ChildProcess& child) {
    std::string output;
    while (true) {
      const auto line = child.ReadLine(Clock::now() + std::chrono::minutes(1), {});
      if (!line.ok()) return output + std::string(line.status().message());
      output += std::string(line->text) + "\n";
    }
  }

  Scratch scratch;
  std::unique_ptr<ServerProcess> process;
};

TEST_F(Program, NamesWhatIsWrongWithItsFlags) {
  Restart();
  const std::string file = scratch.Write("file", "");
  for (const auto& [flags, words] : std::vector<std::pair<std::string, std::string>>{
           {"--port 70000", "--port is 70000; expected 0 to 65535"},
           {"--port " + std::to_string(port), "Address already in use"},
           {"--port %value%", "('%value%') for option '--port' is invalid"},
           {"--port 0 --keep-days 0", "--keep-days is 0; expected 1 to"},
           {"--port 0 --colour", "unrecognised option '--colour'"},
           {"--port 0 --engine Rival", "expected NAME=PROGRAM"},
           {"--port 0 --engine Rival=" + file + "x",
            "engine 'Rival' cannot start: there is no program"},
           {"--port 0 --engine starhop=" STARHOP_ENGINE, "two engines are named 'starhop'"},
           {"--port 0 --public-url example.org", "--public-url 'example.org' must be a scheme"}}) {
    std::vector<std::string> arguments = absl::StrSplit(flags, ' ');
    arguments.insert(arguments.end(), {"--no-browser", "--data", scratch.Path("other")});
    ChildProcess child(Spawn({STARHOP_GUI, arguments}).value());
    const std::string output = OutputOf(child);
    EXPECT_THAT(output, HasSubstr(words));
    EXPECT_THAT(output, testing::ContainsRegex("exits with status [12]"));
  }
}

TEST_F(Program, OpensTheBrowserAsTheOwnerAndKeepsGamesInTheXdgFolder) {
  const std::string opener = scratch.Write("xdg-open", "#!/bin/sh\necho \"$@\" >\"$0.link\"\n");
  std::filesystem::permissions(opener, std::filesystem::perms::owner_all);
  ChildProcess child(Spawn({"env",
                            {"PATH=" + scratch.Path(""), "XDG_DATA_HOME=" + scratch.Path("xdg"),
                             STARHOP_GUI, "--port", "0", "--keep-days", "7"}})
                         .value());
  PollUntil([&] { return Contents(opener + ".link").ends_with('\n'); });
  const std::string link(absl::StripAsciiWhitespace(Contents(opener + ".link")));
  const std::string key(
      absl::StripAsciiWhitespace(Contents(scratch.Path("xdg/starhop/owner.key"))));
  EXPECT_THAT(link, Not(HasSubstr(key)));
  port = std::stoi(link.substr(link.rfind(':') + 1));
  EXPECT_EQ(Fetch(port, "GET", link.substr(link.find("/login"))).headers["Location"],
            "/#owner=" + key);
  EXPECT_THAT(std::string(child.ReadLine(Clock::now() + std::chrono::minutes(1), {}).value().text),
              HasSubstr("/#owner=" + key));
  EXPECT_EQ(Get("/api/setup", Bearer(key))["owner"], true);
  EXPECT_EQ(Get("/api/setup")["limits"]["keep_days"], 7);
  EXPECT_EQ(Get("/api/setup")["owner"], false);
  EXPECT_TRUE(std::filesystem::exists(scratch.Path("xdg/starhop/games.sqlite")));
}

TEST_F(Program, PlaysAPluggedInEngineAndEndsCleanlyMidSearch) {
  Restart({"--bot-delay", "0", "--engine", "My Mock=" + MockSetup().command.program + " hang 1"});
  EXPECT_THAT(Fetch(port, "GET", "/").body, HasSubstr("/app.js"));
  Tab tab(*this,
          NewGame(R"({"seats": [{"kind": "engine", "engine": "My Mock"}, {"kind": "person"}]})"));
  tab.AwaitPly(1);
  EXPECT_EQ(tab.PlayAny(), "ok");
  EXPECT_EQ(tab.Try("analyse"), "ok");
  tab.Await("analysis");
  kill(process->pid(), SIGTERM);
  EXPECT_THAT(OutputOf(process->child()), HasSubstr("exits with status 0"));
}

TEST_F(Program, OutlivesItsTerminalUnderNohup) {
  const auto before = std::signal(SIGHUP, SIG_IGN);
  Restart();
  std::signal(SIGHUP, before);
  kill(process->pid(), SIGHUP);
  EXPECT_EQ(Tab(*this, NewGame(R"({"players": 2})")).PlayAny(), "ok");
}

TEST_F(Program, AKillLosesNoAcknowledgedMoveAndNoSeat) {
  const std::vector<std::string> flags = {"--bot-delay", "0"};
  Restart(flags);
  Party party(*this,
              R"({"seats": [{"kind": "open"}, {"kind": "open"}, {"kind": "engine", "level": 0}]})",
              2);
  for (int kill = 0; kill < 6; ++kill) {
    party.PlayAny();
    const Json known = party[0].state["moves"];
    Restart(flags);
    for (const int seat : {0, 1}) {
      party.Rejoin(seat);
      EXPECT_EQ(party[seat].you["seats"], Json::array({seat}));
      party[seat].AwaitState([](Json& state) { return state["turn"] != 2; });
    }
    EXPECT_EQ(party[0].you["host"], true);
    for (std::size_t ply = 0; ply < known.size(); ++ply) {
      EXPECT_EQ(party[0].state["moves"][ply]["route"], known[ply]["route"]);
    }
  }
  EXPECT_EQ(party[0].state["ply"], 9);
}

}  // namespace
}  // namespace starhop::gui
