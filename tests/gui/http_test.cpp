#include <set>

#include "gui/server/routes/access_control.h"
#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

using Http = Served;

TEST_F(Http, ServesOnlyTheEmbeddedFiles) {
  Start();
  for (const char* route : {"/", "/?x=1", "/learn", "/learn/", "/room/abc", "/room/abc/",
                            "/room/abc//?fbclid=1", "/game/abc/"}) {
    EXPECT_EQ(Fetch(port, "GET", route).body, "html") << route;
  }
  for (const char* other : {"/../data/games.sqlite", "/room/../app.js", "/%2e%2e/", "//", "/room/",
                            "/api", "/games.sqlite"}) {
    EXPECT_EQ(StatusOf("GET", other), 404) << other;
  }
  Fetched script = Fetch(port, "GET", "/app.js", "", {{"Accept-Encoding", "br, gzip"}});
  EXPECT_EQ(script.body, "js.gz");
  EXPECT_EQ(script.headers["Content-Encoding"], "gzip");
  EXPECT_THAT(script.headers["Content-Security-Policy"], HasSubstr("default-src 'none'"));
  Headers cached = {{"If-None-Match", script.headers["ETag"]}};
  EXPECT_EQ(StatusOf("GET", "/app.js", "", cached), 200);
  cached["Accept-Encoding"] = "gzip";
  EXPECT_EQ(StatusOf("GET", "/app.js", "", cached), 304);
  EXPECT_EQ(StatusOf("POST", "/app.js"), 405);
  EXPECT_EQ(Fetch(port, "PUT", "/api/games").headers["Allow"], "GET, POST");
}

TEST_F(Http, CompressesOnlyForThoseWhoWantIt) {
  Start();
  const auto script = [&](const char* codings) {
    return Fetch(port, "GET", "/app.js", "", {{"Accept-Encoding", codings}}).body;
  };
  for (const char* yes : {"gzip", "GZip", "br;q=0, gzip", "gzip;q=0.5, br", "*", "gzip ; q=1.0",
                          "*;q=0, gzip", "identity;q=0.1, gzip;q=0.2"}) {
    EXPECT_EQ(script(yes), "js.gz") << yes;
  }
  for (const char* no : {"", "gzip;q=0", "br, gzip; Q=0.000", "gzip;q=0, *", "*;q=0, identity",
                         "notgzip", "identity, gzip;q=0.5", "gzip;q=x", ";;="}) {
    EXPECT_EQ(script(no), "js") << no;
  }
}

TEST_F(Http, MakesARoomAndShowsNoSecret) {
  Start();
  Json made = Post("/api/rooms", R"({"players": 3})", Owner());
  const std::string id = Text(made["id"]);
  EXPECT_EQ(id.size(), 22);
  EXPECT_EQ(made["link"], server->url() + "/room/" + id);
  Tab ann(*this, id), watcher(*this, id);
  const std::string secret = ann.Sit("Ann");
  watcher.AwaitState([](Json& state) { return state["players"][0]["name"] == "Ann"; });
  Json state = Get("/api/rooms/" + id + "/");
  EXPECT_EQ(state["fen"], "1/2/3/4/BBBB5CCCC/BBB6CCC/BB7CC/B8C/9/10/11/12/13/AAAA/AAA/AA/A A 1");
  const std::string seen = state.dump() + watcher.transcript + Get("/api/games", Owner()).dump() +
                           Fetch(port, "GET", "/api/games/" + id + "/pgn").body;
  for (const std::string& kept : {secret, Text(made["host_secret"]), server->owner_key()}) {
    EXPECT_THAT(seen, Not(HasSubstr(kept)));
  }
  EXPECT_EQ(StatusOf("GET", "/api/rooms/" + NewGame(R"({"players": 2})")), 404);
}

TEST_F(Http, GivesTheReasonForABadRoom) {
  Start();
  for (const auto& [body, reason] : std::vector<std::pair<std::string, std::string>>{
           {R"({"players": 5})", "with five, one seat would have nobody opposite"},
           {R"({"players": "3"})", "players must be 2, 3, 4 or 6"},
           {R"({"players": 4294967299})", "players must be 2, 3, 4 or 6"},
           {"", "not valid JSON"},
           {"[3]", "must be a JSON object"},
           {"{}", "players is missing"},
           {std::string(100'000, '[') + std::string(100'000, ']'), "must be a JSON object"},
           {R"({"players": 6, "rules": {"Marbles": 15}})", "Marbles 15 needs Players 2 or 3"},
           {R"({"players": 2, "rules": {"Jumps": "far"}})", "expected adjacent or long"},
           {R"({"players": 2, "clock": {"base": -1}})", "base must be"},
           {R"({"players": 3, "seats": [{"kind": "open"}]})", "seats has 1 entries"},
           {R"({"seats": [{"kind": "open"}, {"kind": "person"}]})", "people take their own seats"},
           {R"({"fen": "8/8/8/8/8/8/8/8 w - - 0 1"})", "bad FEN"}}) {
    const Fetched answer = Fetch(port, "POST", "/api/rooms", body, Owner());
    EXPECT_EQ(answer.status, 400) << reason;
    EXPECT_THAT(answer.body, HasSubstr(reason));
  }
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 0);
}

TEST_F(Http, ListsSavesLoadsAndDeletesGames) {
  Start();
  const Headers ann = Bearer(kAnnsKey);
  const std::string id = NewGame(Json{{"fen", kWinInOne}}.dump(), ann);
  Tab tab(*this, id, {{"key", kAnnsKey}});
  EXPECT_EQ(tab.Play("m6n2"), "ok");
  EXPECT_EQ(Get("/api/games", ann)["games"][0]["result"], tab.state["result"]["text"]);
  EXPECT_EQ(tab.Ask("view", {{"ply", 0}})["view"]["fen"], kWinInOne);
  EXPECT_EQ(tab.Try("view", {{"ply", 2}}), "invalid");
  Json copy =
      Post("/api/import", Fetch(port, "GET", "/api/games/" + id + "/pgn", "", ann).body, ann);
  EXPECT_EQ(Get("/api/games/" + Text(copy["id"]), ann)["result"], tab.state["result"]);
  EXPECT_EQ(StatusOf("DELETE", "/api/games/" + id, "", ann), 200);
  EXPECT_EQ(tab.AwaitClose(), 4404);
  EXPECT_EQ(StatusOf("GET", "/api/games/" + id, "", ann), 404);
  EXPECT_EQ(Get("/api/games", ann)["games"].size(), 1);
}

TEST_F(Http, TheListPagesThroughEveryGame) {
  // Seven games share each time, and a page ends among them.
  RunSql(Contents(STARHOP_TEST_DATA "/games-v1.sql") + R"(
    DELETE FROM games WHERE room;
    WITH RECURSIVE counter(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 449)
    INSERT INTO games SELECT 'g' || n, room, maker, n / 7, expiry,
      json_object('id', 'g' || n, 'updated', n / 7), setting, line FROM counter, games)");
  Start();
  std::set<std::string> ids;
  std::vector<std::int64_t> times;
  std::vector<std::size_t> sizes;
  std::string next;
  do {
    Json page = Get("/api/games?after=" + next, Owner());
    for (Json& game : page["games"]) {
      ids.insert(Text(game["id"]));
      times.push_back(game["updated"]);
    }
    sizes.push_back(page["games"].size());
    next = Text(page["next"]);
    NewGame(kTwoSeats, Owner());
  } while (!next.empty());
  EXPECT_THAT(sizes, testing::ElementsAre(200, 200, 50));
  EXPECT_EQ(ids.size(), 450);
  EXPECT_TRUE(std::ranges::is_sorted(times, std::greater()));
  EXPECT_EQ(Get("/api/games?limit=3", Owner())["games"].size(), 3);
  EXPECT_EQ(Get("/api/games?limit=999", Owner())["games"].size(), 200);
  for (const std::string bad : {"after=yesterday", "after=12", "limit=0"}) {
    EXPECT_EQ(StatusOf("GET", "/api/games?" + bad, "", Owner()), 400) << bad;
  }
}

TEST_F(Http, RefusesAForeignHostOrOrigin) {
  Start();
  const std::string socket = "/api/games/" + NewGame(R"({"players": 2})") + "/socket";
  for (const Headers& foreign : std::vector<Headers>{{{"Host", "other.test"}},
                                                     {{"Host", "localhost.other.test"}},
                                                     {{"Host", "127.0.0.1.other.test:80"}},
                                                     {{"Host", "localhost:80@other.test"}},
                                                     {{"Origin", "http://other.test"}},
                                                     {{"Origin", "http://127.0.0.1:1"}},
                                                     {{"Origin", "null"}},
                                                     {{"X-Forwarded-For", "192.0.2.1"}}}) {
    SCOPED_TRACE(foreign.begin()->second);
    EXPECT_EQ(StatusOf("GET", "/", "", foreign), 403);
    EXPECT_EQ(StatusOf("POST", "/api/rooms", R"({"players": 2})", foreign), 403);
    EXPECT_EQ(Dial(port, socket, foreign), nullptr);
  }
  EXPECT_NE(Dial(port, socket, {{"Origin", server->url()}}), nullptr);
  EXPECT_EQ(StatusOf("GET", "/", "", {{"Host", "LocalHost:9"}, {"Origin", "http://localhost:9"}}),
            200);
  EXPECT_EQ(StatusOf("GET", "/", "", {{"Host", "[::1]:9"}}), 200);
}

TEST_F(Http, SaysWhereFriendsReachIt) {
  Start();
  EXPECT_THAT(Text(Get("/api/setup")["share"]["command"]), HasSubstr("--host 0.0.0.0"));
  Stop();
  OpenToThePublic();
  Start();
  Json made = Post("/api/rooms", kTwoSeats);
  EXPECT_EQ(made["link"], "https://example.org/room/" + Text(made["id"]));
  EXPECT_EQ(StatusOf("GET", "/api/rooms/" + Text(made["id"]), "",
                     {{"Host", "example.org"}, {"Origin", "https://example.org"}}),
            200);
}

TEST(AccessControl, OnTheHomeNetworkAnswersToItsOwnAddressAndTrustsNoForwarding) {
  const AccessControl access{.open = true, .names = {"den.local"}};
  HttpRequest request{
      .peer_address = "192.0.2.9", .own_address = "192.0.2.1", .forwarded_for = "192.0.2.7"};
  for (const auto& [host, known] : {std::pair("192.0.2.1:8121", true),
                                    {"DEN.local:8121", true},
                                    {"192.0.2.2:8121", false},
                                    {"", false}}) {
    request.host = host;
    EXPECT_EQ(access.Check(request).ok(), known) << host;
  }
  EXPECT_EQ(access.AddressOf(request), "192.0.2.9");
}

TEST(AccessControl, ReadsAPublicUrlAsABrowserWritesIt) {
  EXPECT_EQ(OriginOf("HTTPS://Example.org:443/").value(), "https://example.org");
  EXPECT_EQ(OriginOf("http://[::1]:8080").value(), "http://[::1]:8080");
  for (const char* bad :
       {"example.org", "ftp://example.org", "https://example.org/hop", "https://"}) {
    EXPECT_FALSE(OriginOf(bad).ok()) << bad;
  }
}

}  // namespace
}  // namespace starhop::gui
