// How games end, and what is said of it.
#include <absl/strings/str_cat.h>

#include "gui/session/model/game_row.h"
#include "gui/session/model/state_json.h"
#include "tests/session/fake_host.h"
#include "tests/session/local_games.h"

namespace starhop::gui {
namespace {

constexpr char kThreeNamed[] = R"({"seats": [{"kind": "person", "name": "Ann"},
    {"kind": "person", "name": "Ben"}, {"kind": "person", "name": "Cat"}]})";

TEST(Endings, NameWhoeverWentLast) {
  const std::array names = {"Ann", "Ben", "Cat"};
  std::array seats = {0, 1, 2};
  do {
    Game game = Local(kThreeNamed);
    game.Retire(seats[0], Cause::kTime);
    game = GameFrom(RowFor(game)).value();
    game.Retire(seats[1], Cause::kResignation);
    Json result = StateJson(GameFrom(RowFor(game)).value(), {}, 0)["result"];
    EXPECT_EQ(result["text"],
              absl::StrCat(names[seats[1]], " resigns. ", names[seats[2]], " wins."));
    EXPECT_EQ(result["cause"], "resignation");
    EXPECT_EQ(result["parts"][0], seats[1]);
  } while (std::ranges::next_permutation(seats).found);
}

TEST(Endings, GiveNoCreditToWhoeverResigned) {
  Game game = Local(R"({"players": 3, "rules": {"RoundLimit": 1}})");
  EXPECT_TRUE(DoMove(game, "c1e5").ok());
  game.Retire(0, Cause::kResignation);
  EXPECT_TRUE(DoMove(game, "m4m5").ok() && DoMove(game, "m10m9").ok());
  EXPECT_EQ(ResultIn(game),
            "The limit of 1 round is reached. The bot that took over from Player A wins with the "
            "least distance to go.");
}

TEST(Endings, ByAgreementGoToTheNearestSeatThatIsStillIn) {
  Game game = Local(kThreeNamed);
  EXPECT_TRUE(DoMove(game, "c1e5").ok() && Do(game, R"({"type": "end"})").ok());
  EXPECT_EQ(ResultIn(GameFrom(RowFor(game)).value()),
            "The game was ended early. Ann wins with the least distance to go.");
  EXPECT_EQ(Do(game, R"({"type": "end"})").message(), "the game is over");
  EXPECT_TRUE(Do(game, R"({"type": "undo"})").ok());
  EXPECT_EQ(game.ply, 1);
  game.Retire(0, Cause::kResignation);
  EXPECT_TRUE(Do(game, R"({"type": "end"})").ok());
  EXPECT_THAT(ResultIn(game), HasSubstr("It is a draw"));
}

TEST(Endings, FromAFileAreNotToldTwice) {
  const std::string tags = R"([White "Ann"][Black "Ben"][Reason "Ben resigns. Ann wins."])";
  EXPECT_EQ(ResultIn(ParseImport(tags + "\n\n1. c1-e5 1-0", 1)->game), "Ben resigns. Ann wins.");
}

using Offers = FakeHost;

TEST_F(Offers, ToEndEarlyNeedEveryPerson) {
  Party party(*this, R"({"players": 3})", 3);
  party.PlayAny();
  EXPECT_EQ(Tab(*this, party.id).Try("end"), "forbidden");
  EXPECT_EQ(party[1].Try("end"), "ok");
  EXPECT_EQ(party[1].Try("answer", {{"accept", false}}), "ok");
  EXPECT_EQ(party[0].Await("notice")["text"], "Guest 1 withdraws the offer to end early.");
  for (const int seat : {1, 0}) EXPECT_EQ(party[seat].Try("end"), "ok");
  EXPECT_EQ(party[0].state["offer"]["waiting"], Json::array({2}));
  EXPECT_EQ(party[2].Try("answer", {{"accept", true}}), "ok");
  EXPECT_EQ(party[2].state["result"]["cause"], "agreement");
  EXPECT_EQ(party[2].state["result"]["winner"], 0);
}

TEST(Offer, OutlastsABotsMoveButNotAPersons) {
  Game game = ParseNewGame(R"({"players": 3})", true).value();
  game.seats = {{Player::Person("Ann"), "a"}, {Player::Bot(2)}, {Player::Person("Cat"), "c"}};
  game.Start();
  Advance(game, 1);
  Caller ann{"a"}, cat{"c"};
  EXPECT_TRUE(Apply(game, ann, {}, {.type = Request::Type::kTakeback}, NextSecret).ok());
  Advance(game, 1);

  Game accepted = game;
  EXPECT_TRUE(
      Apply(accepted, cat, {}, {.type = Request::Type::kAnswer, .yes = true}, NextSecret).ok());
  EXPECT_EQ(accepted.ply, 0);
  const RequestEffects moved =
      Apply(game, cat, {}, {.type = Request::Type::kMove, .move = "m10m9"}, NextSecret).value();
  EXPECT_EQ(PlainText(game, moved.notice), "Cat plays on, which cancels the undo.");
  EXPECT_FALSE(game.offer);
}

}  // namespace
}  // namespace starhop::gui
