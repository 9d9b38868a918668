// Clocks, bots and studies, to the millisecond.
#include "tests/session/fake_host.h"

namespace starhop::gui {
namespace {

using Live = FakeHost;
using std::chrono::seconds;

constexpr char kAgainstABot[] =
    R"({"seats": [{"kind": "person", "name": "Ann"}, {"kind": "engine"}],
    "clock": {"base": 10000, "increment": 1000}})";

TEST_F(Live, APersonPlaysATimedGameWithABotAndLosesOnTime) {
  Tab ann(*this, NewGame(kAgainstABot));
  for (int turn = 1; turn <= 3; ++turn) {
    scheduler.Advance(seconds(3));
    EXPECT_EQ(ann.PlayAny(), "ok");
    ann.AwaitPly(2 * turn);
  }
  // The first round is free.
  EXPECT_EQ(ann.state["players"][0]["time_left"], 6000);
  EXPECT_EQ(ann.state["players"][1]["time_left"], 10'000);
  EXPECT_EQ(engines.last_move_request.clocks->left[0], seconds(6));
  scheduler.Advance(Milliseconds(5999));
  EXPECT_EQ(ann.state["phase"], "playing");
  scheduler.Advance(Milliseconds(2));
  EXPECT_EQ(ann.state["result"]["cause"], "time");
  EXPECT_EQ(ann.state["result"]["winner"], 1);
}

TEST_F(Live, AnUndoCallsOffTheBotsMove) {
  Tab ann(*this, NewGame(kAgainstABot));
  EXPECT_EQ(ann.PlayAny(), "ok");
  EXPECT_EQ(ann.Try("undo"), "ok");
  scheduler.Advance(seconds(5));
  EXPECT_EQ(ann.state["ply"], 0);
}

TEST_F(Live, NobodyHearsOfAMoveOrLosesTimeUntilItIsStored) {
  Party party(*this, R"({"players": 2, "clock": {"base": 5000}})", 2);
  party.PlayAny();
  party.PlayAny();
  store.SetHealth(absl::UnavailableError("the disk is full"));
  party[0].line().Send(Json{
      {"type", "move"}, {"serial", party[0].state["serial"]}, {"move", party[0].state["steps"][0]}}
                           .dump());
  scheduler.Advance(seconds(60));
  EXPECT_EQ(party[1].state["ply"], 2);
  EXPECT_EQ(party[1].Await("notice")["text"], "Play is held up, because the disk is full.");
  store.SetHealth(absl::OkStatus());
  party[1].AwaitPly(3);
  EXPECT_EQ(party[1].state["players"][1]["time_left"], 5000);
}

TEST_F(Live, ALaterStudyTakesThePlaceOfAnEarlierOne) {
  Tab tab(*this, NewGame(kTwoSeats));
  EXPECT_EQ(tab.PlayAny(), "ok");
  EXPECT_EQ(tab.Try("analyse", {{"ply", 0}}), "ok");
  EXPECT_EQ(tab.Try("analyse", {{"ply", 1}}), "ok");
  Json last = tab.Await("analysis", [](Json& part) { return part["done"] == true; });
  EXPECT_EQ(last["ply"], 1);
  EXPECT_EQ(last["lines"].size(), 1);
}

}  // namespace
}  // namespace starhop::gui
