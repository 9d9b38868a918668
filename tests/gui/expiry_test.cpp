// Which games are deleted for their age.
#include "gui/session/model/expiry.h"

#include "gui/server/store/database.h"
#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

constexpr std::int64_t kDay = 86'400'000;

class Expiry : public Served {
 protected:
  // Stores one game of each kind, unchanged for this many days.
  void MakeGamesAged(int days) {
    Start();
    ids["owner's"] = NewGame(kTwoSeats, Owner());
    ids["visitor's"] = Text(Post("/api/import", "1. c1-e5", Bearer(kAnnsKey))["id"]);
    ids["lobby"] = Text(Post("/api/rooms", kTwoSeats, Bearer(kAnnsKey))["id"]);
    ids["room"] = Party(*this, kTwoSeats, 2).id;
    Stop();
    RunSql("UPDATE games SET updated = updated - " + std::to_string(days * kDay));
  }

  Json StateOf(const std::string& kind) {
    return Get("/api/games/" + ids[kind], kind == "owner's" ? Owner() : Bearer(kAnnsKey));
  }

  // Also waits for the rest to leave the disk, before anything has loaded them.
  void ExpectKept(const std::vector<std::string>& kinds) {
    Database reader;
    ASSERT_TRUE(reader.Open(StorePath()).ok());
    PollUntil(
        [&] { return reader.Number("SELECT count(*) FROM games").value() == std::ssize(kinds); });
    for (const std::string& kind : kinds) EXPECT_EQ(StateOf(kind)["id"], ids[kind]) << kind;
  }

  std::map<std::string, std::string> ids;
};

TEST_F(Expiry, ByDefaultOnlyARoomThatNeverStartedGoes) {
  MakeGamesAged(4000);
  Start();
  ExpectKept({"owner's", "visitor's", "room"});
  EXPECT_FALSE(StateOf("room").contains("expires"));
  Json list = Get("/api/games", Bearer(kAnnsKey))["games"];
  EXPECT_EQ(list.size(), 1);
  EXPECT_FALSE(list[0].contains("expires"));
  EXPECT_FALSE(Get("/api/setup")["limits"].contains("keep_days"));
}

TEST_F(Expiry, TheOperatorsLimitSparesTheOwnersGames) {
  MakeGamesAged(31);
  settings.limits.lifetimes.game = std::chrono::days(30);
  Start();
  ExpectKept({"owner's"});
  EXPECT_FALSE(StateOf("owner's").contains("expires"));
}

TEST_F(Expiry, TheStateAndTheListSayWhen) {
  MakeGamesAged(0);
  settings.limits.lifetimes.game = std::chrono::days(30);
  Start();
  EXPECT_EQ(Get("/api/setup")["limits"]["keep_days"], 30);
  Json list = Get("/api/games", Bearer(kAnnsKey))["games"];
  ASSERT_EQ(list.size(), 2);
  for (Json& game : list) {
    const bool is_lobby = game["room"];
    EXPECT_EQ(game["expires"], game["updated"].get<std::int64_t>() + (is_lobby ? 1 : 30) * kDay);
    EXPECT_EQ(StateOf(is_lobby ? "lobby" : "visitor's")["expires"], game["expires"]);
  }
}

TEST_F(Expiry, AFullStoreRefusesNewGamesAndKeepsTheOld) {
  MakeGamesAged(4000);
  settings.limits.rooms = settings.limits.visitor_games = 1;
  Start();
  ExpectKept({"owner's", "visitor's", "room"});
  EXPECT_THAT(Text(Post("/api/rooms", kTwoSeats)["error"]), HasSubstr("--max-rooms"));
  EXPECT_THAT(Text(Post("/api/import", "1. c1-e5", Bearer(kBobsKey))["error"]),
              HasSubstr("--max-games"));
  ExpectKept({"owner's", "visitor's", "room"});
}

TEST_F(Expiry, ThoseInALobbyAreToldWhenItGoes) {
  settings.limits.lifetimes.lobby = Milliseconds(1500);
  settings.limits.sweep_interval = Milliseconds(20);
  Start();
  const std::string lobby = Text(Post("/api/rooms", kTwoSeats)["id"]);
  EXPECT_EQ(Tab(*this, lobby).AwaitClose(), 4404);
  EXPECT_EQ(StatusOf("GET", "/api/rooms/" + lobby), 404);
}

TEST_F(Expiry, TheDatesOfVersionOneNoLongerCount) {
  RunSql(Contents(STARHOP_TEST_DATA "/games-v1.sql") + R"(
    UPDATE games SET updated = 1, expiry = 2;
    INSERT INTO games SELECT 'lobby', room, maker, updated, expiry, summary,
      replace(setting, '"started":true', '"started":false'), line FROM games WHERE room)");
  ids = {{"owner's", "local"}, {"room", "room"}};
  Start();
  ExpectKept({"owner's", "room"});
}

}  // namespace
}  // namespace starhop::gui
