#include "tests/session/fake_host.h"

namespace starhop::gui {
namespace {

using Room = FakeHost;

Json BotIn(int seat) { return {{"seat", seat}, {"player", {{"kind", "engine"}}}}; }
bool IsOver(Json& state) { return state["phase"] == "over"; }
bool HasOffer(Json& state) { return state.contains("offer"); }

TEST_F(Room, FillsAndStartsAtTheHostsWord) {
  Json made = NewRoom(R"({"players": 3})", kAnnsKey);
  const std::string id = Text(made["id"]);
  Tab bob(*this, id, {{"host_secret", "guess"}});
  EXPECT_EQ(bob.Ask("sit", {{"name", "Bob"}, {"seat", 1}})["seat"], 1);
  EXPECT_EQ(bob.Try("seat", BotIn(2)), "forbidden");
  EXPECT_EQ(bob.Try("start"), "forbidden");
  Tab host(*this, id, {{"host_secret", made["host_secret"]}});
  EXPECT_EQ(host.Ask("sit", {{"name", "Ann"}, {"seat", 1}})["error"], "that seat is taken");
  host.Sit("Ann");
  EXPECT_EQ(host.Try("start"), "invalid");
  EXPECT_EQ(host.Play("c1e5"), "invalid");
  EXPECT_EQ(host.Try("seat", BotIn(2)), "ok");
  Tab late(*this, id);
  EXPECT_EQ(late.Ask("sit", {{"name", "Cy"}})["error"], "every seat is taken");
  EXPECT_EQ(bob.Try("stand"), "ok");
  EXPECT_EQ(bob.you["seats"].size(), 0);
  late.Sit("Cy");
  EXPECT_EQ(host.Try("start"), "ok");
  EXPECT_EQ(bob.Ask("sit", {{"name", "Bob"}})["error"], "the game has already started");
  EXPECT_EQ(host.PlayAny(), "ok");
  late.AwaitPly(1);
  EXPECT_EQ(late.PlayAny(), "ok");
  bob.AwaitPly(3);
  EXPECT_EQ(bob.state["watchers"], 1);
  EXPECT_EQ(bob.state["players"][0]["host"], true);
}

TEST_F(Room, MadeByAScriptItAdoptsItsFirstSitterAsHost) {
  const std::string id = Text(NewRoom(R"({"players": 2})", "")["id"]);
  Tab first(*this, id), second(*this, id);
  first.Sit("Ann");
  second.Sit("Bob");
  EXPECT_EQ(second.Try("start"), "forbidden");
  EXPECT_EQ(first.Try("start"), "ok");
}

TEST_F(Room, NobodyMovesForAnotherOutOfTurnOrTwice) {
  Party party(*this, R"({"players": 2})", 2);
  const Party elsewhere(*this, R"({"players": 2})", 2);
  Tab watcher(*this, party.id,
              {{"secret", elsewhere.secrets[0]}, {"host_secret", party.host_secret}});
  EXPECT_EQ(watcher.Play("c1e5"), "forbidden");
  EXPECT_EQ(watcher.Try("resign", {{"seat", 0}}), "forbidden");
  EXPECT_EQ(party[1].Play("c1e5"), "forbidden");
  EXPECT_EQ(party[1].Play("n1m5"), "forbidden");
  EXPECT_EQ(party[1].Try("resign", {{"seat", 0}}), "forbidden");
  EXPECT_EQ(party[0].Play("n1m5"), "illegal");
  EXPECT_EQ(party[0].Try("undo"), "invalid");

  const Json move = {{"serial", party[0].state["serial"]}, {"move", "c1e5"}};
  EXPECT_EQ(party[0].Try("move", move), "ok");
  EXPECT_EQ(party[0].Try("move", move), "stale");
  // Nor when the very same position has come back.
  EXPECT_EQ(party[0].Try("takeback"), "ok");
  EXPECT_EQ(party[1].Try("answer", {{"accept", true}}), "ok");
  EXPECT_EQ(party[0].Try("move", move), "stale");
  EXPECT_EQ(party[0].state["ply"], 0);
}

TEST_F(Room, ATakeBackNeedsEveryPerson) {
  Party party(*this, R"({"players": 3})", 3);
  Tab watcher(*this, party.id);
  party.PlayAny();
  party.PlayAny();
  EXPECT_EQ(party[2].Ask("takeback")["error"], "you have no move to undo");
  EXPECT_EQ(party[0].Try("takeback"), "ok");
  EXPECT_EQ(watcher.Try("answer", {{"accept", true}}), "forbidden");
  EXPECT_EQ(party[1].Try("answer", {{"accept", true}}), "ok");
  EXPECT_EQ(party[1].state["offer"]["waiting"], Json::array({2}));
  EXPECT_EQ(party[2].Try("answer", {{"accept", false}}), "ok");
  EXPECT_EQ(party[0].Await("notice")["text"], "Guest 2 declines the undo.");
  EXPECT_EQ(party[0].state["ply"], 2);

  EXPECT_EQ(party[0].Try("takeback"), "ok");
  party.PlayAny();
  EXPECT_EQ(party[1].Try("answer", {{"accept", true}}), "stale");

  EXPECT_EQ(party[1].Try("takeback"), "ok");
  for (const int seat : {0, 2}) EXPECT_EQ(party[seat].Try("answer", {{"accept", true}}), "ok");
  EXPECT_EQ(party[2].state["ply"], 1);
  EXPECT_EQ(party[2].state["redo"], 0);
}

TEST_F(Room, AnAbsentSeatCanGoToABotAndBeReclaimed) {
  Party party(*this, R"({"players": 2})", 2);
  EXPECT_EQ(party[0].Ask("seat", BotIn(1))["error"], "Guest 1 is still in the room");
  party.tabs[1].reset();
  party[0].AwaitState([](Json& state) { return state["players"][1]["away"] == true; });
  EXPECT_EQ(party[0].Try("seat", BotIn(1)), "ok");
  EXPECT_EQ(party[0].PlayAny(), "ok");
  party[0].AwaitPly(2);
  EXPECT_FALSE(party[0].state["moves"][1].contains("score"));
  EXPECT_THAT(party[0].transcript, Not(HasSubstr("thinking")));

  party.Rejoin(1);
  EXPECT_EQ(party[1].state["players"][1]["stand_in"], true);
  EXPECT_EQ(party[1].Try("reclaim"), "ok");
  party.PlayAny();
  party.PlayAny();
  EXPECT_EQ(party[0].state["players"][1]["away"], false);
  EXPECT_EQ(party[0].state["players"][1]["kind"], "person");
}

TEST_F(Room, ARematchKeepsTheSecretsAndMovesTheSeatsRound) {
  Party party(*this, R"({"players": 2})", 2);
  EXPECT_EQ(party[0].Try("rematch"), "invalid");
  EXPECT_EQ(party[1].Try("resign"), "ok");
  EXPECT_EQ(party[1].state["result"]["winner"], 0);
  EXPECT_EQ(party[1].Try("rematch"), "ok");
  party[0].AwaitState(HasOffer);
  EXPECT_FALSE(party[0].state.contains("rematch"));
  EXPECT_EQ(party[0].Try("rematch"), "ok");
  EXPECT_EQ(party[1].Try("rematch"), "invalid");
  party.id = Text(party[1].state["rematch"]);
  party.Rejoin(0);
  party.Rejoin(1);
  EXPECT_EQ(party[0].you, Json::parse(R"({"type": "you", "seats": [1], "host": true})"));
  EXPECT_EQ(party[1].PlayAny(), "ok");
}

TEST_F(Room, AFlagFallsUnasked) {
  Party party(*this, R"({"players": 2, "clock": {"base": 100}})", 2);
  EXPECT_EQ(party[0].state["running"], false);
  party.PlayAny();
  party.PlayAny();
  party[1].AwaitState(IsOver);
  EXPECT_EQ(party[1].state["result"]["text"], "Guest 0 runs out of time. Guest 1 wins.");
  EXPECT_EQ(party[1].state["players"][0]["time_left"], 0);
  EXPECT_EQ(party[1].state["players"][1]["time_left"], 100);
}

TEST_F(Room, AClockStopsWithNobodyThereAndGivesNothingBack) {
  Party party(*this, R"({"players": 2, "clock": {"base": 3600000}})", 2);
  party.PlayAny();
  party.PlayAny();
  scheduler.Advance(std::chrono::seconds(50));
  party.tabs.clear();
  scheduler.Advance(std::chrono::minutes(10));
  Restart();
  EXPECT_EQ(Tab(*this, party.id).state["players"][0]["time_left"], 3'550'000);
}

TEST_F(Room, HelpIsOffDuringPlayUnlessTheHostAllowsIt) {
  Party party(*this, R"({"players": 2})", 2);
  party.PlayAny();
  Tab watcher(*this, party.id);
  for (const char* help : {"teach", "analyse", "review"}) {
    EXPECT_EQ(party[0].Try(help), "forbidden");
    EXPECT_EQ(watcher.Try(help), "forbidden");
  }
  EXPECT_EQ(party[1].Try("allow", {{"assist", true}}), "forbidden");
  EXPECT_EQ(party[0].Try("allow", {{"assist", true}}), "ok");
  EXPECT_EQ(party[1].Try("teach"), "ok");
  EXPECT_EQ(party[0].Try("allow", {{"assist", false}}), "ok");
  EXPECT_EQ(party[1].Try("teach"), "forbidden");
  EXPECT_EQ(party[1].Try("resign"), "ok");
  EXPECT_EQ(watcher.Try("review"), "ok");
  Json review = watcher.Await("review", [](Json& part) { return part.contains("seats"); });
  EXPECT_EQ(review["moves"][0]["route"], watcher.state["moves"][0]["route"]);
  EXPECT_TRUE(review["seats"][0].contains("accuracy"));
}

}  // namespace
}  // namespace starhop::gui
