#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

using Engines = Served;

// The engine moves first.
std::string Against(const std::string& engine, const Json& more = Json::object(),
                    const char* other = "person") {
  Json bot = {{"kind", "engine"}, {"engine", engine}, {"move_time", 1}};
  bot.update(more);
  return Json{{"seats", {bot, {{"kind", other}}}}}.dump();
}

TEST_F(Engines, PlayAWholeGameWithScores) {
  UseRealEngine();
  PlugIn("Mock");
  Start();
  Tab tab(
      *this,
      NewGame(
          R"({"seats": [{"kind": "engine", "level": 2}, {"kind": "engine", "engine": "mock"}]})"));
  tab.AwaitState([](Json& state) { return state["phase"] == "over"; });
  EXPECT_EQ(tab.state["players"][0]["name"], "Starhop Easy");
  EXPECT_EQ(tab.state["players"][1]["name"], "Mock");
  EXPECT_EQ(tab.state["moves"][1]["depth"], 3);
  EXPECT_TRUE(tab.state["moves"][0].contains("score"));
  EXPECT_EQ(
      tab.Await("thinking", [](Json& news) { return news["seat"] == 0; })["line"]["chances"].size(),
      2);
  EXPECT_EQ(tab.Try("undo"), "ok");
  EXPECT_EQ(tab.state["paused"], true);
  EXPECT_EQ(tab.Try("rematch"), "ok");
  EXPECT_EQ(Get("/api/games/" + Text(tab.state["rematch"]))["players"][0]["name"], "Mock");
}

TEST_F(Engines, ThePageNamesNoProgramAndSetsNoPath) {
  UseRealEngine();
  PlugIn("Mock");
  OpenToThePublic();
  Start();
  const std::string trace = scratch.Path("trace");
  const auto with = [](const char* name, const std::string& value) {
    return Json{{"options", {{name, value}}}};
  };
  for (const auto& [body, why] : std::vector<std::pair<std::string, std::string>>{
           {Against(STARHOP_ENGINE), "there is no engine"},
           {Against("Starhop", with("Debug Log File", trace)), "no option 'Debug Log File'"},
           {Against("Starhop", with("evalfile", trace)), "no option 'evalfile'"},
           {Against("Mock", with("Fixed Score", "cp 1")), "no option 'Fixed Score'"},
           {Against("Starhop", with("Players", "3")), "no option 'Players'"},
           {Against("Starhop", with("Search", "auto\nquit")), "expected one line"},
           {Against("Starhop", with("Hash", "65")), "at most 64"},
           {Against("Starhop", with("Hash", "1.5")), "whole number"},
           {Against("Starhop", with("Threads", "2")), "at most 1"},
           {Against("Starhop", {{"level", 21}}), "level must be from 0 to 20"},
           {Against("Starhop", {{"move_time", 2001}}), "2000 at most"}}) {
    EXPECT_THAT(Text(Post("/api/games", body, Bearer(kAnnsKey))["error"]), HasSubstr(why));
  }
  const std::string listed = Get("/api/setup")["engines"].dump();
  EXPECT_THAT(listed, HasSubstr("Sloppiness"));
  for (const char* hidden : {"File", "/", "Fixed Score"}) {
    EXPECT_THAT(listed, Not(HasSubstr(hidden)));
  }

  Tab tab(*this, NewGame(R"({"players": 2, "rules": {"Marbles": 15}})", Bearer(kAnnsKey)),
          {{"key", kAnnsKey}});
  Json bot = with("Debug Log File", trace);
  bot["kind"] = "engine";
  EXPECT_EQ(tab.Try("seat", {{"seat", 0}, {"player", bot}}), "invalid");
  bot["engine"] = "Mock";
  EXPECT_EQ(tab.Ask("seat", {{"seat", 0}, {"player", bot}})["error"],
            "Mock cannot play with Marbles set to 15");
}

TEST_F(Engines, OneTablesOptionsDoNotReachTheNext) {
  settings.limits.engine_processes = 1;
  Start();
  const auto opening = [&](const Json& more) {
    Tab tab(*this, NewGame(Against("Starhop", more)));
    tab.AwaitPly(1);
    return tab.state["moves"][0]["route"];
  };
  const Json plain = opening(Json::object());
  EXPECT_NE(opening({{"options", {{"sloppiness", 100}}}}), plain);
  EXPECT_EQ(opening(Json::object()), plain);
}

class Habits : public Served,
               public testing::WithParamInterface<std::pair<const char*, const char*>> {};

TEST_P(Habits, TheEngineIsRestartedAndThePlayerTold) {
  const auto& [habit, words] = GetParam();
  if (habit == std::string("hang")) settings.limits.engine_grace = Milliseconds(1000);
  PlugIn("Flaky", habit, 1);
  Start();
  Tab tab(*this, NewGame(Against("Flaky")));
  tab.AwaitPly(1);
  EXPECT_EQ(tab.PlayAny(), "ok");
  tab.AwaitPly(3);
  const std::string notice = Text(tab.Await("notice")["text"]);
  EXPECT_THAT(notice, HasSubstr(std::string("Flaky ") + words));
  EXPECT_THAT(notice, HasSubstr("It has been restarted"));
}

INSTANTIATE_TEST_SUITE_P(Engines, Habits,
                         testing::Values(std::pair("exit", "exits with status 3"),
                                         std::pair("crash", "crashes with signal 9"),
                                         std::pair("hang", "has stopped answering"),
                                         std::pair("flood", "floods"),
                                         std::pair("nonsense", "answers nonsense"),
                                         std::pair("illegal", "makes an illegal move")),
                         [](const auto& test) { return test.param.first; });

TEST_F(Engines, OneThatKeepsFailingPausesALocalGameAndIsRelievedInARoom) {
  PlugIn("Broken", "exit");
  Start();
  Tab tab(*this, NewGame(Against("Broken")));
  tab.AwaitState([](Json& state) { return state["paused"] == true; });
  EXPECT_THAT(Text(tab.state["warning"]), HasSubstr("Broken exits with status 3"));
  EXPECT_EQ(tab.Try("seat", {{"seat", 0}, {"player", {{"kind", "engine"}}}}), "ok");
  EXPECT_EQ(tab.Try("pause", {{"paused", false}}), "ok");
  tab.AwaitPly(1);
  EXPECT_FALSE(tab.state.contains("warning"));

  Party party(*this, Against("Broken", Json::object(), "open"), 1);
  party[0].AwaitPly(1);
  EXPECT_EQ(party[0].state["players"][0]["name"], "Starhop Medium");
}

TEST_F(Engines, AMoveThatComesAfterAnUndoIsDropped) {
  PlugIn("Slow", "late");
  settings.limits.engine_processes = 1;
  Start();
  const Json slow = {{"kind", "engine"}, {"engine", "Slow"}, {"move_time", 60'000}};
  Tab tab(*this, NewGame(Json{{"seats", {{{"kind", "person"}}, slow}}}.dump(), Owner()),
          OwnersHello());
  EXPECT_EQ(tab.PlayAny(), "ok");
  EXPECT_EQ(tab.Try("undo"), "ok");
  Tab next(*this, NewGame(Against("Starhop")));
  next.AwaitPly(1);
  EXPECT_EQ(tab.Try("ping"), "ok");
  EXPECT_EQ(tab.state["ply"], 0);
}

TEST_F(Engines, ABotLosesOnTime) {
  PlugIn("Slow", "late");
  Start();
  Json body = Json::parse(Against("Slow"));
  body["clock"] = {{"base", 100}};
  Tab tab(*this, NewGame(body.dump()));
  tab.AwaitPly(1);
  EXPECT_EQ(tab.PlayAny(), "ok");
  tab.AwaitState([](Json& state) {
    return state["result"]["text"] == "Slow runs out of time. Player B wins.";
  });
}

TEST_F(Engines, AnalysisGivesLinesAndChancesAndYieldsToABot) {
  UseRealEngine();
  settings.limits.engine_processes = 1;
  settings.limits.analysis_time = std::chrono::hours(1);
  Start();
  Tab student(*this, NewGame(R"({"players": 3})"));
  EXPECT_EQ(student.Try("analyse", {{"lines", 2}}), "ok");
  Json analysis = student.Await("analysis", [](Json& news) { return news["lines"].size() == 2; });
  EXPECT_EQ(analysis["fen"], student.state["fen"]);
  EXPECT_NE(analysis["lines"][0]["routes"][0], analysis["lines"][1]["routes"][0]);
  EXPECT_EQ(analysis["lines"][1]["chances"].size(), 3);
  Tab(*this, NewGame(Against("Starhop"))).AwaitPly(1);
  EXPECT_THAT(student.transcript, Not(HasSubstr("\"done\":true")));
}

TEST_F(Engines, TeachAndReviewComeFromTheCoach) {
  UseRealEngine();
  settings.limits.analysis_time = Milliseconds(200);
  Start();
  Tab tab(*this, NewGame(Json{{"fen", kWinInOne}}.dump()));
  Json hint = tab.Ask("teach")["explanation"];
  EXPECT_EQ(hint["route"], "m6-n2");
  EXPECT_EQ(hint["reasons"][0]["tag"], "win");
  EXPECT_EQ(tab.Ask("teach", {{"move", "i5h5"}})["explanation"]["better"]["route"], "m6-n2");
  EXPECT_EQ(tab.Try("teach", {{"move", "a1a1"}}), "illegal");
  EXPECT_EQ(tab.Try("analyse"), "ok");
  EXPECT_EQ(tab.Await("analysis",
                      [](Json& news) { return news["done"] == true; })["lines"][0]["score"]["mate"],
            1);

  for (const char* route : {"i5-h5", "m6-n2"}) {
    EXPECT_EQ(tab.Play(route), "ok");
    EXPECT_EQ(tab.Try("review"), "ok");
    EXPECT_EQ(
        tab.Await("review", [](Json& part) { return part["done"] == 1; })["moves"][0]["route"],
        route);
    EXPECT_EQ(tab.Try("undo"), "ok");
  }
}

TEST_F(Engines, TablesOfAnyRulesAndEnginesShareTheProcesses) {
  const std::string launches = scratch.Path("launches");
  settings.engines = {{kBuiltInEngine, CountedEngine(launches)},
                      {"Rival", CountedEngine(launches)}};
  settings.limits.engine_processes = 1;
  Start();
  std::vector<std::unique_ptr<Tab>> tabs;
  for (const auto& [players, rules] :
       std::vector<std::pair<int, Json>>{{3, {{"Marbles", 15}}},
                                         {6, {{"Jumps", "long"}}},
                                         {2, {{"Marbles", 15}, {"WinRule", "own"}}},
                                         {4, Json::object()}}) {
    Json body = {{"rules", rules}};
    body["rules"]["RoundLimit"] = 3;
    for (int seat = 0; seat < players; ++seat) {
      body["seats"].push_back(
          {{"kind", "engine"}, {"engine", seat == 0 ? "Rival" : kBuiltInEngine}, {"level", 1}});
    }
    tabs.push_back(std::make_unique<Tab>(*this, NewGame(body.dump())));
  }
  for (const auto& tab : tabs) {
    tab->AwaitState([](Json& state) { return state["phase"] == "over"; });
  }
  // Each engine is started once to hear its options, and once to play.
  EXPECT_EQ(Contents(launches).size(), 4);
}

std::optional<client::EngineOption> OfferedSpin(const std::string& name) {
  return Offered({.name = name, .type = "spin", .min = 1, .max = 9999}, AllowanceFor(false));
}

TEST(OfferedOptions, AreHiddenByWholeWords) {
  for (const char* name :
       {"Profile", "Direction", "Empathy", "Logistic Scale", "Catalog", "Dirichlet Noise",
        "Responder", "PROFILE", "Skill Level Spread", "Use Scores", "Threadbare"}) {
    EXPECT_EQ(OfferedSpin(name).value_or(client::EngineOption{}).max, 9999) << name;
  }
  for (const char* name :
       {"EvalFile", "NNUEFile2", "SyzygyPath", "Debug Log", "book_dir", "logfile", "FILENAME",
        "Data Directory", "WriteLogs", "multipv", "Ponder", "Players"}) {
    EXPECT_FALSE(OfferedSpin(name)) << name;
  }
  for (const auto& [name, most] : {std::pair("Hash", 64),
                                   {"PawnHashSize", 64},
                                   {"hashsize", 64},
                                   {"NNCache", 64},
                                   {"Threads", 1},
                                   {"numthreads", 1},
                                   {"CPU Cores", 1}}) {
    EXPECT_EQ(OfferedSpin(name).value().max, most) << name;
  }
  for (const auto& [choice, shown] : {std::pair("1/2", true),
                                      {"Win/Loss", true},
                                      {"nets/big.nnue", false},
                                      {"/etc", false},
                                      {"C:\\nets", false}}) {
    EXPECT_EQ(Offered({.name = "Style", .type = "combo", .choices = {choice}}, {}).has_value(),
              shown)
        << choice;
  }
}

}  // namespace
}  // namespace starhop::gui
