// Rooms go on when people, hosts and engines go away.
#include "gui/session/model/attendance.h"
#include "tests/session/fake_host.h"
#include "tests/session/local_games.h"

namespace starhop::gui {
namespace {

TEST(Attendance, LendsTheHostsPowersAfterThirtySecondsAndUntilTheHostIsBack) {
  Game game = ParseNewGame(R"({"players": 3})", true).value();
  game.seats = {{Player::Person("Ann"), "a", true},
                {Player::Person("Ben"), "b"},
                {Player::Person("Cat"), "c"}};
  Attendance attendance(SessionLimits().absence);
  const auto at = [&](int seconds, absl::string_view secrets) {
    std::vector<Caller> connected;
    for (const char secret : secrets) connected.push_back({std::string(1, secret)});
    return PlainText(game,
                     attendance.Update(game, connected, Instant(std::chrono::seconds(seconds))));
  };
  EXPECT_EQ(at(0, "abc"), "");
  EXPECT_EQ(at(10, "xc"), "");
  EXPECT_EQ(at(39, "xc"), "");
  EXPECT_EQ(attendance.next_change(), Instant(std::chrono::seconds(40)));
  EXPECT_EQ(at(40, "xc"), "The host is away, so Cat acts as host for now.");
  EXPECT_EQ(at(41, "bc"), "");
  EXPECT_EQ(at(42, "b"), "");
  EXPECT_EQ(attendance.presence().acting_host, 2);
  EXPECT_EQ(at(72, "b"), "The host is away, so Ben acts as host for now.");
  EXPECT_EQ(at(73, "ab"), "The host is back.");
  EXPECT_FALSE(attendance.presence().acting_host);
}

class Absent : public FakeHost {
 protected:
  static Json Fill(int seat, const char* kind) {
    return {{"seat", seat}, {"player", {{"kind", kind}}}};
  }
  void AwaitPowers(Tab& tab, bool host) {
    Await([&] { return tab.you["host"] == host; });
  }
};

TEST_F(Absent, AnActingHostStartsALobbyAndUnseatsNobody) {
  Json made = NewRoom(R"({"players": 4})", kAnnsKey);
  const std::string id = Text(made["id"]);
  auto host = std::make_unique<Tab>(*this, id, Json{{"host_secret", made["host_secret"]}});
  const std::string secret = host->Sit("Ann");
  Tab ben(*this, id), cat(*this, id), watcher(*this, id);
  ben.Sit("Ben");
  cat.Sit("Cat");
  host.reset();
  scheduler.Advance(Milliseconds(29'999));
  EXPECT_EQ(ben.you["host"], false);
  scheduler.Advance(Milliseconds(1));
  EXPECT_EQ(ben.you["host"], true);
  EXPECT_THAT(Text(watcher.Await("notice")["text"]), HasSubstr("Ben acts as host"));
  EXPECT_EQ(cat.Try("start"), "forbidden");
  for (const int seat : {0, 2}) {
    EXPECT_EQ(ben.Try("seat", Fill(seat, "open")), "forbidden");
    EXPECT_EQ(ben.Try("seat", Fill(seat, "engine")), "forbidden");
    EXPECT_EQ(ben.Try("reissue", {{"seat", seat}}), "forbidden");
  }
  EXPECT_EQ(ben.Ask("sit", {{"name", "Ben"}, {"seat", 3}})["seat"], 3);
  EXPECT_EQ(ben.state["acting_host"], 3);
  EXPECT_EQ(ben.Try("seat", Fill(1, "engine")), "ok");
  EXPECT_EQ(ben.Try("start"), "ok");
  EXPECT_EQ(ben.Try("seat", Fill(0, "engine")), "ok");
  cat.AwaitPly(2);

  Tab ann(*this, id, {{"secret", secret}});
  EXPECT_EQ(ann.you["host"], true);
  AwaitPowers(ben, false);
  EXPECT_EQ(ben.Try("allow", {{"assist", true}}), "forbidden");
  EXPECT_EQ(ann.Try("reclaim"), "ok");
}

TEST_F(Absent, TheHostGivesALostSeatBack) {
  Party party(*this, kTwoSeats, 2);
  EXPECT_EQ(party[0].Try("reissue", {{"seat", 1}}), "forbidden");
  EXPECT_EQ(party[1].Try("reissue", {{"seat", 0}}), "forbidden");
  party.tabs[1].reset();
  party[0].AwaitState([](Json& state) { return state["players"][1]["away"] == true; });
  Tab watcher(*this, party.id);
  const std::string secret = Text(party[0].Ask("reissue", {{"seat", 1}})["secret"]);
  EXPECT_THAT(Text(watcher.Await("notice")["text"]), HasSubstr("new seat link for Guest 1"));
  EXPECT_THAT(watcher.transcript, Not(HasSubstr(secret)));
  EXPECT_EQ(Tab(*this, party.id, {{"secret", party.secrets[1]}}).you["seats"].size(), 0);
  EXPECT_EQ(Tab(*this, party.id, {{"secret", secret}}).you["seats"][0], 1);
}

TEST_F(Absent, AnActingHostGivesTheHostsSeatBackButCannotKeepIt) {
  Party party(*this, kTwoSeats, 2);
  party.tabs[0].reset();
  AwaitPowers(party[1], true);
  const Json hello = {{"secret", party[1].Ask("reissue", {{"seat", 0}})["secret"]}};
  Restart();
  Tab spare(*this, party.id, hello);
  EXPECT_EQ(spare.you["host"], true);
  EXPECT_EQ(spare.PlayAny(), "ok");
  party.Rejoin(0);
  EXPECT_EQ(party[0].you["seats"][0], 0);
  AwaitPowers(spare, false);
  EXPECT_EQ(Tab(*this, party.id, hello).you["seats"].size(), 0);
}

TEST_F(Absent, ARematchBeginsWithoutThemAndKeepsTheirSeat) {
  Party party(*this, kTwoSeats, 2);
  EXPECT_EQ(party[1].Try("resign"), "ok");
  EXPECT_EQ(party[0].Try("rematch"), "ok");
  party.tabs[1].reset();
  party[0].AwaitState([](Json& state) { return state.contains("rematch"); });
  party.id = Text(party[0].state["rematch"]);
  party.Rejoin(0);
  party[0].AwaitPly(1);
  party.Rejoin(1);
  EXPECT_EQ(party[1].you["seats"][0], 0);
  EXPECT_EQ(party[1].Try("reclaim"), "ok");
}

TEST_F(Absent, TheGameCanBeEndedWithoutThemButNoMoveUndone) {
  Party party(*this, kTwoSeats, 2);
  party.PlayAny();
  party.PlayAny();
  party.tabs[0].reset();
  AwaitPowers(party[1], true);
  EXPECT_EQ(party[1].Try("takeback"), "ok");
  EXPECT_EQ(party[1].Try("answer", {{"accept", false}}), "ok");
  EXPECT_EQ(party[1].Try("end"), "ok");
  EXPECT_EQ(party[1].state["phase"], "over");
  EXPECT_EQ(party[1].state["ply"], 2);
}

TEST_F(Absent, AnEngineThatHangsIsShownAndCanBeReplaced) {
  const Json stuck = {{"kind", "engine"}, {"engine", "Stuck"}};
  const Json bot = {{"kind", "engine"}};
  Party party(*this, Json{{"seats", {stuck, {{"kind", "open"}}, bot}}}.dump(), 1);
  party[0].AwaitState([](Json& state) { return state.contains("stalled"); });
  EXPECT_EQ(party[0].state["warning"], "Stuck is not answering, and may have hung.");
  EXPECT_EQ(party[0].Try("seat", Fill(2, "engine")), "invalid");
  EXPECT_EQ(party[0].Try("seat", Fill(0, "engine")), "ok");
  party[0].AwaitPly(1);
  EXPECT_FALSE(party[0].state.contains("stalled"));
}

}  // namespace
}  // namespace starhop::gui
