#include <filesystem>

#include "gui/server/store/sqlite_store.h"
#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

class Stored : public Served {
 protected:
  std::string WhyNotOpen() const {
    return SqliteStore::Open(settings.data_folder, {}).status().ToString();
  }
};

TEST_F(Stored, ReadsVersionOne) {
  RunSql(Contents(STARHOP_TEST_DATA "/games-v1.sql"));
  Start();
  const Headers owner = Bearer("the-owners-key-the-owners-key");
  EXPECT_EQ(Get("/api/games", owner)["games"][0]["names"][0], "Zo\u00EB");
  Json local = Get("/api/games/local", owner);
  EXPECT_EQ(local["moves"][1]["score"]["cp"], 35);
  EXPECT_EQ(local["redo"], 1);
  EXPECT_EQ(local["paused"], true);
  EXPECT_EQ(local["rules"]["Jumps"], "long");
  EXPECT_EQ(local["players"][0]["time_left"], 58500);
  EXPECT_EQ(local["players"][1]["level"], 16);
  EXPECT_EQ(local["players"][1]["options"]["Hash"], "32");

  Tab ann(*this, "room", {{"secret", "anns-secret"}});
  EXPECT_EQ(ann.you, Json::parse(R"({"type": "you", "seats": [0], "host": true})"));
  EXPECT_EQ(ann.state["players"][1]["stand_in"], true);
  EXPECT_EQ(ann.state["players"][2]["out"], "resignation");
  EXPECT_EQ(ann.state["assist"], true);
  EXPECT_EQ(ann.state["serial"], 4);
  EXPECT_EQ(Tab(*this, "room", {{"host_secret", "hosts-secret"}}).you["host"], true);
  EXPECT_EQ(ann.Play("a1-c1-e7"), "ok");
}

TEST_F(Stored, OpensAFileOfVersionOne) {
  CopyStore("games-v1.sqlite");
  Start();
  Stop();
  Start();
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 2);
  EXPECT_EQ(StatusOf("GET", "/api/games/VVWL0RoZQHpxNcDld2TNRA"), 404);
  Json local = Get("/api/games/VVWL0RoZQHpxNcDld2TNRA", Owner());
  EXPECT_EQ(local["players"][0]["name"], "Zo\u00EB");
  EXPECT_EQ(local["rules"]["Jumps"], "long");
  EXPECT_EQ(local["ply"], 3);

  Tab ann(*this, "w_Ba5bzJE1SPXG0K8Fwkcg", {{"secret", "5CLvFN_Bsf49j2n5QK6uWQ"}});
  EXPECT_EQ(ann.state["players"][1]["name"], "Bob");
  EXPECT_EQ(ann.state["ply"], 2);
  EXPECT_EQ(ann.Play("a1-c1-e7"), "ok");
}

TEST_F(Stored, OpensAFileOfVersionTwo) {
  CopyStore("games-v2.sqlite");
  Start();
  const Headers owner = Bearer("82sOudfZO8piFtcEKJsahg");
  EXPECT_EQ(Get("/api/games", owner)["games"][0]["names"][0], "Zo\u00EB");
  EXPECT_THAT(Fetch(port, "GET", "/api/games/wJKDvWsvY_h9Doe5ZeFojA/pgn", "", owner).body,
              HasSubstr("{Notes} 1. c1-e5 $1 $14 (1. d1-e6) 1... n1-m5 *"));
  EXPECT_EQ(Get("/api/games", Bearer(kAnnsKey))["games"].size(), 2);
  EXPECT_EQ(Get("/api/games/eQTc5DnGlPrfY9cntDi0aw", Bearer(kAnnsKey))["ply"], 1);

  Tab bob(*this, "6VyNHMHnZuvtx8LULHF46Q", {{"secret", "Wv8D7Vw2RfXdqZ6gJwCJVQ"}});
  EXPECT_EQ(bob.state["players"][0]["name"], "Ann");
  EXPECT_EQ(bob.state["clock"]["base"], 600'000);
  EXPECT_EQ(bob.Play("n1m5"), "ok");
}

TEST_F(Stored, OpensTheRatedGamesOfVersionTwo) {
  CopyStore("games-v2-rated.sqlite");
  Start();
  Json games = Get("/api/games", Owner())["games"];
  const auto is_reviewed = [](const Json& game) { return game.contains("reviewed"); };
  const Json before = *std::find_if(games.begin(), games.end(), is_reviewed);
  EXPECT_EQ(before["rated"]["rivals"], Json::array({1090}));
  // Any change writes the summary anew from the stored game.
  Tab tab(*this, Text(before["id"]), OwnersHello());
  EXPECT_EQ(tab.Try("pause", {{"paused", true}}), "ok");
  Json after = Get("/api/games", Owner())["games"][0];
  EXPECT_EQ(after["rated"], before["rated"]);
  EXPECT_EQ(after["reviewed"], before["reviewed"]);
}

TEST_F(Stored, OpensTheEndingsOfVersionTwo) {
  CopyStore("games-v2-endings.sqlite");
  Start();
  Json games = Get("/api/games", Owner())["games"];
  ASSERT_EQ(games.size(), 3);
  Tab resigned(*this, Text(games[2]["id"]), OwnersHello());
  EXPECT_EQ(resigned.state["result"]["text"], "Player B resigns. Player A wins.");
  Tab ended(*this, Text(games[1]["id"]), OwnersHello());
  EXPECT_EQ(ended.state["result"]["cause"], "agreement");
  Tab undone(*this, Text(games[0]["id"]), OwnersHello());
  EXPECT_EQ(undone.state["loaded"], 6);
  EXPECT_FALSE(undone.state["players"][2].contains("out"));
  EXPECT_EQ(undone.Try("redo", {{"ply", 6}}), "ok");
  EXPECT_EQ(undone.state["players"][2]["out"], "resignation");
}

TEST_F(Stored, LeavesAloneWhatItCannotRead) {
  RunSql("PRAGMA user_version = 3");
  const std::string newer = Contents(StorePath());
  EXPECT_THAT(WhyNotOpen(), HasSubstr("games.sqlite: its format is version 3"));
  EXPECT_EQ(Contents(StorePath()), newer);
  scratch.Write("data/games.sqlite", std::string(2000, 'x'));
  EXPECT_THAT(WhyNotOpen(), HasSubstr("games.sqlite: file is not a database"));
  EXPECT_EQ(Contents(StorePath()), std::string(2000, 'x'));
}

TEST_F(Stored, AFolderNamedLikeAUriIsJustAFolder) {
  const std::filesystem::path home = std::filesystem::current_path();
  std::filesystem::current_path(scratch.Path(""));
  const absl::Status status = SqliteStore::Open("file:games?mode=memory", {}).status();
  std::filesystem::current_path(home);
  EXPECT_EQ(status, absl::OkStatus());
  EXPECT_THAT(Contents(scratch.Path("file:games?mode=memory/games.sqlite")),
              HasSubstr("owner_key"));
}

TEST_F(Stored, TextKeepsItsZeroBytesAndASpareValueIsAnError) {
  Database database;
  ASSERT_EQ(database.Open(scratch.Path("text.sqlite")), absl::OkStatus());
  const std::string text("a\0b", 3);
  EXPECT_EQ(database.Query("SELECT ?", {text}).value(), Database::Rows{{text}});
  EXPECT_THAT(database.Run("SELECT ?", {1, 2}).ToString(), HasSubstr("out of range"));
}

TEST_F(Stored, KeepsOthersOut) {
  Start();
  EXPECT_THAT(WhyNotOpen(), HasSubstr("another starhop-gui is using it"));
  using std::filesystem::perms;
  EXPECT_EQ(std::filesystem::status(StorePath()).permissions(),
            perms::owner_read | perms::owner_write);
}

TEST_F(Stored, ADamagedGameSpoilsNoOther) {
  RunSql(Contents(STARHOP_TEST_DATA "/games-v1.sql") +
         "UPDATE games SET line = '1. a1-q1' WHERE id = 'room'");
  Start();
  EXPECT_THAT(Text(Get("/api/rooms/room")["error"]), HasSubstr("the saved game is damaged"));
  EXPECT_EQ(StatusOf("GET", "/api/games/local", "", Owner()), 200);
}

TEST_F(Stored, NobodyHearsOfAMoveUntilItIsWritten) {
  Start();
  Party party(*this, R"({"players": 2})", 2);
  Database rival;
  ASSERT_TRUE(rival.Open(StorePath()).ok() && rival.Script("BEGIN IMMEDIATE").ok());
  party[0].line().Send(R"({"type": "move", "id": 99, "serial": 1, "move": "c1e5"})");
  EXPECT_THAT(Text(party[1].Await("notice")["text"]), HasSubstr("games cannot be saved"));
  EXPECT_THAT(party[0].transcript, Not(HasSubstr("\"id\":99")));
  EXPECT_EQ(party[1].state["ply"], 0);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", R"({"players": 2})"), 503);
  EXPECT_EQ(StatusOf("GET", "/api/setup"), 200);
  EXPECT_EQ(StatusOf("GET", "/api/rooms/" + party.id), 503);
  EXPECT_EQ(party[1].Try("view", {{"ply", 0}}), "busy");
  EXPECT_EQ(Tab(*this, party.id).AwaitClose(), 1013);

  ASSERT_TRUE(rival.Script("ROLLBACK").ok());
  EXPECT_EQ(party[0].Await("reply")["ok"], true);
  EXPECT_EQ(rival.Number("SELECT count(*) FROM games WHERE line LIKE '%c1-e5%'").value(), 1);
  party[1].AwaitPly(1);
}

TEST_F(Stored, ClocksStopWhileTheDiskFails) {
  Start();
  Party party(*this, R"({"players": 2, "clock": {"base": 3600000}})", 2);
  party.PlayAny();
  Database rival;
  ASSERT_TRUE(rival.Open(StorePath()).ok() && rival.Script("BEGIN IMMEDIATE").ok());
  const Instant start = Clock::now();
  party[1].line().Send(R"({"type": "move", "serial": 2, "move": "n1m5"})");
  party[0].Await("notice");
  EXPECT_EQ(party[0].Try("ping"), "busy");
  // Rounded up, since a clock carries part of a millisecond over from the move before.
  const std::int64_t at_most = std::chrono::ceil<Milliseconds>(Clock::now() - start).count();
  std::this_thread::sleep_for(Milliseconds(200));

  ASSERT_TRUE(rival.Script("ROLLBACK").ok());
  const auto left = [](Json& state) { return state["players"][0]["time_left"].get<int>(); };
  party[0].AwaitState([&](Json& state) { return left(state) < 3'600'000; });
  EXPECT_GE(left(party[0].state), 3'600'000 - at_most);
  EXPECT_EQ(party[0].state["running"], true);
  party.PlayAny();
}

}  // namespace
}  // namespace starhop::gui
