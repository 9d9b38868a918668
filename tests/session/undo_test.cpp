// Undo, redo and copies.
#include "gui/session/model/undo.h"

#include "gui/session/model/game_row.h"
#include "tests/gui/harness.h"
#include "tests/session/local_games.h"
#include "tests/support/games.h"

namespace starhop::gui {
namespace {

int PlyAfter(Game& game, const char* type) {
  EXPECT_EQ(Do(game, Json{{"type", type}}.dump()), absl::OkStatus());
  game = GameFrom(RowFor(game)).value();
  return game.ply;
}

TEST(Undo, SkipsAResignedSeatAndRedoBringsTheResignationBack) {
  Game game = Local(R"({"players": 3})");
  EXPECT_EQ(PlyAfter(game, "resign"), 0);
  Advance(game, 4);
  for (const int ply : {2, 1}) EXPECT_EQ(PlyAfter(game, "undo"), ply);
  EXPECT_TRUE(game.chairs[0].exit);
  EXPECT_EQ(PlyAfter(game, "undo"), 0);
  EXPECT_TRUE(game.PlayerAt(0).is_person());
  for (const int ply : {1, 2, 4}) EXPECT_EQ(PlyAfter(game, "redo"), ply);
  EXPECT_TRUE(game.chairs[0].exit);
}

TEST(Undo, PlayingOnForgetsAnUndoneResignation) {
  Game game = Local(R"({"players": 3})");
  PlyAfter(game, "resign");
  Advance(game, 2);
  game.GoTo(0);
  Advance(game, 1);
  EXPECT_EQ(PlyAfter(game, "redo"), 2);
  EXPECT_FALSE(game.chairs[0].exit);
}

TEST(Undo, AResignationOnABotsTurnLeadsBackToThePerson) {
  Game game = Local(R"({"seats": [{"kind": "person"}, {"kind": "engine"}]})");
  Advance(game, 3);
  PlyAfter(game, "resign");
  EXPECT_EQ(PlyAfter(game, "undo"), 2);
  EXPECT_EQ(game.phase(), Phase::kPlaying);
}

TEST(Undo, AndRedoAlwaysReachAPersonsTurn) {
  int steps = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Game game = Local(R"({"seats": [{"kind": "person"}, {"kind": "engine"}, {"kind": "person"},
                                    {"kind": "person"}]})");
    for (int step = 0; step < 60; ++step) {
      const char* type = std::array{"undo", "redo", "resign", "", "", ""}[random.Below(6)];
      const Json request = {{"type", type}, {"seat", random.Below(4)}};
      if (*type == '\0') {
        if (!game.ending()) Advance(game, 1);
      } else if (Do(game, request.dump()).ok() && request["type"] != "resign") {
        ++steps;
        const bool is_latest = game.ply == std::ssize(game.line.moves);
        ASSERT_TRUE(game.PlayerAt(game.turn()).is_person() ||
                    (is_latest && request["type"] == "redo"))
            << "seed " << seed << ", step " << step;
      }
    }
  }
  EXPECT_GT(steps, 200);
}

using Copies = Served;

TEST_F(Copies, GoOnFromAnyPositionAndLeaveTheGameAlone) {
  Start();
  const std::string id = NewGame(R"({"seats": [{"kind": "person", "name": "Ann"},
      {"kind": "engine"}], "clock": {"base": 3600000}})",
                                 Owner());
  Tab tab(port, id, OwnersHello());
  EXPECT_EQ(tab.PlayAny(), "ok");
  tab.AwaitPly(2);
  EXPECT_EQ(tab.Try("resign"), "ok");
  const std::string path = "/api/games/" + id;
  const Json before = Get(path, Owner());

  Tab copy(port, Text(Post(path + "/copy", R"({"ply": 0})", Owner())["id"]), OwnersHello());
  EXPECT_EQ(copy.state["redo"], 2);
  EXPECT_EQ(copy.state["clock"], before["clock"]);
  EXPECT_EQ(copy.Play("c1e5"), "ok");
  copy.AwaitPly(2);
  EXPECT_EQ(Get(path, Owner()), before);

  Tab people(port, Text(Post(path + "/copy", R"({"people": true})", Owner())["id"]), OwnersHello());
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
  Tab copy(port, Text(Post(path, "{}", Bearer(kAnnsKey))["id"]), {{"key", kAnnsKey}});
  EXPECT_EQ(copy.state["room"], false);
  EXPECT_EQ(copy.state["players"][1]["name"], "Guest 1");
  EXPECT_EQ(copy.PlayAny(), "ok");
}

}  // namespace
}  // namespace starhop::gui
