// Games that are made from other games.
#include "tests/gui/harness.h"
#include "tests/session/local_games.h"

namespace starhop::gui {
namespace {

using Copies = Served;

TEST_F(Copies, GoOnFromAnyPositionAndLeaveTheGameAlone) {
  Start();
  const std::string id = NewGame(R"({"seats": [{"kind": "person", "name": "Ann"},
      {"kind": "engine"}], "clock": {"base": 3600000}})",
                                 Owner());
  Tab tab(*this, id, OwnersHello());
  EXPECT_EQ(tab.PlayAny(), "ok");
  tab.AwaitPly(2);
  EXPECT_EQ(tab.Try("resign"), "ok");
  const std::string path = "/api/games/" + id;
  const Json before = Get(path, Owner());

  Tab copy(*this, Text(Post(path + "/copy", R"({"ply": 0})", Owner())["id"]), OwnersHello());
  EXPECT_EQ(copy.state["redo"], 2);
  EXPECT_EQ(copy.state["clock"], before["clock"]);
  EXPECT_EQ(copy.Play("c1e5"), "ok");
  copy.AwaitPly(2);
  EXPECT_EQ(Get(path, Owner()), before);

  Tab people(*this, Text(Post(path + "/copy", R"({"people": true})", Owner())["id"]),
             OwnersHello());
  EXPECT_EQ(people.you["seats"].size(), 2);
  EXPECT_EQ(people.state["fen"], before["fen"]);
  EXPECT_EQ(people.state["phase"], "playing");
  EXPECT_FALSE(people.state.contains("clock"));

  EXPECT_EQ(Post(path + "/copy", R"({"ply": 3})", Owner())["error"],
            "ply must be a whole number from 0 to 2");
  EXPECT_EQ(StatusOf("POST", path + "/copy", "{}", Bearer(kBobsKey)), 404);
  EXPECT_EQ(Get("/api/games?unfinished=true", Owner())["games"].size(), 2);
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 3);
  EXPECT_EQ(StatusOf("GET", "/api/games?unfinished=1", "", Owner()), 400);
}

TEST_F(Copies, OfARoomWaitUntilAnalysisIsAllowed) {
  Start();
  Party party(*this, kTwoSeats, 2);
  const std::string path = "/api/games/" + party.id + "/copy";
  EXPECT_EQ(StatusOf("POST", path, "{}", Bearer(kAnnsKey)), 403);
  EXPECT_EQ(party[1].Try("resign"), "ok");
  Tab copy(*this, Text(Post(path, "{}", Bearer(kAnnsKey))["id"]), {{"key", kAnnsKey}});
  EXPECT_EQ(copy.state["room"], false);
  EXPECT_EQ(copy.state["players"][1]["name"], "Guest 1");
  EXPECT_EQ(copy.PlayAny(), "ok");
}

using Restored = Served;

TEST_F(Restored, FromVersionOneWithinTheCallersLimits) {
  UseRealEngine();
  Start();
  Json made = Post("/api/import", VersionOneWith(), Owner());
  Json state = Get("/api/games/" + Text(made["id"]), Owner());
  EXPECT_EQ(made["notes"].size(), 0);
  EXPECT_EQ(state["paused"], true);
  EXPECT_EQ(state["players"][0]["name"], "Zo\u00EB");
  EXPECT_EQ(state["players"][0]["time_left"], 287'500);
  EXPECT_EQ(state["players"][1]["level"], 12);
  EXPECT_EQ(state["players"][1]["move_time"], 250);
  EXPECT_EQ(state["players"][1]["options"]["Hash"], "128");
  EXPECT_EQ(state["players"][2]["out"], "resignation");

  made = Post("/api/import", VersionOneWith(), Bearer(kAnnsKey));
  state = Get("/api/games/" + Text(made["id"]), Bearer(kAnnsKey));
  EXPECT_THAT(Text(made["notes"][0]), HasSubstr("at most 64"));
  EXPECT_EQ(state["players"][1]["level"], 12);
  EXPECT_EQ(state["players"][1]["options"].size(), 0);
}

TEST_F(Restored, AnEngineThatIsNotPluggedInIsNamedAndNeverLaunched) {
  Start();
  Json made = Post("/api/import", VersionOneWith("Engine \"Starhop", "Engine \"/bin/true"));
  Tab tab(*this, Text(made["id"]));
  EXPECT_EQ(tab.state["stalled"]["seat"], 1);
  EXPECT_EQ(tab.state["warning"], "/bin/true Hard is an engine that is not plugged in here.");
  EXPECT_EQ(tab.state["players"][1]["options"].size(), 0);
  EXPECT_EQ(tab.PlayAny(), "ok");
  tab.AwaitState([](Json& state) { return state["paused"] == true; });
  EXPECT_THAT(Text(tab.state["warning"]), HasSubstr("/bin/true is not plugged in"));
  EXPECT_EQ(tab.Try("seat", {{"seat", 1}, {"player", {{"kind", "engine"}}}}), "ok");
  EXPECT_FALSE(tab.state.contains("stalled"));
}

using Joined = Served;

TEST_F(Joined, ListsOnlyRoomsAndLeadsToTheRematch) {
  Start();
  Party party(*this, kTwoSeats, 2);
  EXPECT_EQ(party[1].Try("resign"), "ok");
  for (const int seat : {0, 1}) EXPECT_EQ(party[seat].Try("rematch"), "ok");
  const std::string local = NewGame(kTwoSeats, Owner());
  Json joined = Get("/api/joined?rooms=" + party.id + ",nothing%2C" + local)["games"];
  ASSERT_EQ(joined.size(), 1);
  EXPECT_EQ(joined[0]["rematch"], party[1].state["rematch"]);
}

}  // namespace
}  // namespace starhop::gui
