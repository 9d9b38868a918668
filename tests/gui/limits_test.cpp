#include "gui/session/rate_limit.h"
#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

using Limited = Served;

constexpr Rate kThreeInAll = {1e-6, 3};

TEST(TokenBucket, AllowsABurstAndThenTheRate) {
  TokenBucket bucket;
  const Instant start = Clock::now();
  int admitted = 0;
  for (int tick = 0; tick <= 1010; ++tick) {
    admitted += bucket.Admits({4, 10}, start + Milliseconds(tick * 10));
  }
  EXPECT_EQ(admitted, 10 + 4 * 10);
}

TEST_F(Limited, RefusesWhatIsTooLargeOrIsNotHttp) {
  Start();
  const std::string padded = kTwoSeats + std::string(kLargestBody - sizeof kTwoSeats + 1, ' ');
  EXPECT_EQ(StatusOf("POST", "/api/rooms", padded), 200);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", padded + " "), 413);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", "x", {{"Content-Length", "99999999999"}}), 413);
  EXPECT_EQ(StatusOf("GET", "/", "", {{"Cookie", std::string(3 * kLargestHead, 'x')}}), 431);
  Wire chunked(port), junk(port);
  chunked.Write(
      "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: "
      "chunked\r\n\r\nfffff\r\nx");
  EXPECT_EQ(chunked.Read().status, 413);
  junk.Write("\x16\x03\x01 hello\r\n\r\n");
  EXPECT_EQ(junk.Read().status, 400);

  Tab tab(*this, NewGame(kTwoSeats));
  tab.line().Send("{");
  EXPECT_EQ(tab.Await("reply")["code"], "invalid");
  tab.line().Send(std::string(kLargestMessage + 1, ' '));
  EXPECT_EQ(tab.AwaitClose(), 1009);
}

TEST_F(Limited, KeepsAConnectionAliveAndAnswersExpect) {
  Start();
  Wire wire(port);
  wire.Write(
      "POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: "
      "14\r\n\r\n");
  EXPECT_EQ(wire.Read().status, 100);
  wire.Write(std::string(kTwoSeats) + "GET /app.css HTTP/1.1\r\nHost: localhost\r\n\r\n");
  EXPECT_EQ(wire.Read().status, 200);
  EXPECT_EQ(wire.Read().body, "css");
}

TEST_F(Limited, HoldsSoManyRooms) {
  settings.limits.rooms = 2;
  Start();
  const std::string first = Text(Post("/api/rooms", kTwoSeats)["id"]);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats), 200);
  Stop();
  Start();
  const Fetched refusal = Fetch(port, "POST", "/api/rooms", kTwoSeats);
  EXPECT_EQ(refusal.status, 503);
  EXPECT_THAT(refusal.body, HasSubstr("2 rooms at most"));
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats), 200);
  EXPECT_EQ(StatusOf("DELETE", "/api/games/" + first, "", Owner()), 200);
  EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats), 200);
}

TEST_F(Limited, HoldsSoManyOfVisitorsGamesAndAnyNumberOfTheOwners) {
  OpenToThePublic();
  settings.limits.visitor_games = 1;
  Start();
  const Headers owner = Bearer(server->owner_key());
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats, owner), 200);
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats, Bearer(kAnnsKey)), 200);
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats, Bearer(kBobsKey)), 503);
  EXPECT_EQ(StatusOf("POST", "/api/games", kTwoSeats, owner), 200);
}

TEST_F(Limited, HoldsSoManyConnections) {
  settings.limits.connections = 2;
  Start();
  Wire first(port);
  auto second = std::make_unique<Wire>(port);
  EXPECT_EQ(Wire(port).Read().status, 503);
  second.reset();
  PollUntil([&] { return StatusOf("GET", "/") == 200; });
}

TEST_F(Limited, WatchersCannotCrowdOutAPlayer) {
  settings.limits.watchers = 2;
  Start();
  Party party(*this, kTwoSeats, 2);
  Tab one(*this, party.id), two(*this, party.id), three(*this, party.id);
  EXPECT_EQ(two.state["watchers"], 2);
  EXPECT_EQ(three.AwaitClose(), 1013);
  party.Rejoin(0);
  EXPECT_EQ(party[0].PlayAny(), "ok");
}

TEST_F(Limited, CountsVisitorsByTheAddressThatTheProxySaw) {
  OpenToThePublic();
  settings.limits.new_games = kThreeInAll;
  settings.limits.requests = {1e-6, 8};
  settings.limits.connections_an_address = 1;
  Start();
  const auto from = [](const std::string& hops) { return Headers{{"X-Forwarded-For", hops}}; };
  for (int i = 0; i < 8; ++i) {
    const Headers claims = from("192.0.2." + std::to_string(100 + i) + ", 192.0.2.1");
    EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats, claims), i < 3 ? 200 : 429);
  }
  Headers tired = from("192.0.2.1");
  EXPECT_EQ(StatusOf("GET", "/", "", tired), 429);
  tired.merge(Bearer(server->owner_key()));
  EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats, tired), 200);

  const std::string socket =
      "/api/games/" + Text(Post("/api/rooms", kTwoSeats, from("192.0.2.2"))["id"]) + "/socket";
  const std::unique_ptr<Line> line = Dial(port, socket, from("192.0.2.2"));
  bool heard = false;
  line->Listen([&](const std::string&) { heard = true; });
  line->Send(R"({"type": "hello"})");
  PollUntil([&] { return heard; });
  EXPECT_EQ(Dial(port, socket, from("192.0.2.2")), nullptr);
  EXPECT_NE(Dial(port, socket, from("192.0.2.3")), nullptr);
}

TEST_F(Limited, TheAccountsOfOneMachineShareNoRate) {
  settings.limits.new_games = settings.limits.requests = kThreeInAll;
  Start();
  for (int i = 0; i < 5; ++i) EXPECT_EQ(StatusOf("POST", "/api/rooms", kTwoSeats), 200);
}

TEST_F(Limited, RefusesAndThenDropsASocketThatTalksTooFast) {
  settings.limits.messages = kThreeInAll;
  Start();
  Tab tab(*this, NewGame(kTwoSeats));
  for (const char* code : {"ok", "ok", "busy", "busy", "busy"}) EXPECT_EQ(tab.Try("ping"), code);
  tab.line().Send(R"({"type": "ping"})");
  EXPECT_EQ(tab.AwaitClose(), 1008);
}

TEST_F(Limited, DropsTheSilent) {
  Start();
  const std::string id = Text(Post("/api/rooms", kTwoSeats)["id"]);
  Stop();
  settings.limits.request_wait = settings.limits.silence = Milliseconds(3000);
  Start();
  const std::string socket = "/api/games/" + id + "/socket";
  Tab watcher(*this, id);
  Wire unfinished(port);
  unfinished.Write("GET / HTTP/1.1\r\nHo");
  const std::unique_ptr<Line> shy = Dial(port, socket), asleep = Dial(port, socket);
  shy->Listen([](const std::string&) {});
  asleep->Send(R"({"type": "hello"})");
  watcher.AwaitState([](Json& state) { return state["watchers"] == 2; });
  watcher.AwaitState([](Json& state) { return state["watchers"] == 1; });
  PollUntil([&] { return shy->close_code() == 1008; });
  EXPECT_EQ(unfinished.Read().status, 0);
}

TEST_F(Limited, AClientThatReadsNothingHoldsUpNobodyAndIsDropped) {
  settings.limits.backlog = 64 << 10;
  Start();
  Party party(*this, kTwoSeats, 2);
  const std::unique_ptr<Line> deaf = Dial(port, "/api/games/" + party.id + "/socket");
  deaf->Send(R"({"type": "hello"})");
  party[0].AwaitState([](Json& state) { return state["watchers"] == 1; });
  for (int round = 0; round < 150 && party[0].state["watchers"] == 1; ++round) {
    for (int i = 0; i < 500; ++i) deaf->Send(R"({"type": "view", "ply": 0})");
    party.PlayAny();
  }
  party[0].AwaitState([](Json& state) { return state["watchers"] == 0; });
}

}  // namespace
}  // namespace starhop::gui
