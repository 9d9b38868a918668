// Which games count for a person's rating, and what their summaries say.
#include "gui/session/model/rating.h"

#include "engine/fen.h"
#include "engine/notation.h"
#include "gui/session/model/state_json.h"
#include "tests/session/fake_host.h"

namespace starhop::gui {
namespace {

class Ratings : public FakeHost {
 protected:
  std::string Against(const std::string& bots, const std::string& more = "") {
    return NewGame(R"({"seats": [{"kind": "person", "name": "Ann"}, )" + bots + "]" + more + "}");
  }
  Json Summary(const std::string& id) { return SummaryJson(store.Load(id).value()); }

  const std::string easy = R"({"kind": "engine", "level": 2})";
};

TEST_F(Ratings, AFinishedGameTellsItsRivalsResultAndMargin) {
  const std::string id = Against(
      R"({"kind": "engine", "options": {"UCI_LimitStrength": true, "UCI_Elo": 1234, "Style": "racer"}})");
  Tab ann(*this, id);
  EXPECT_EQ(ann.state["players"][1]["name"], "Starhop 1234 racer");
  EXPECT_FALSE(Summary(id).contains("rated"));
  scheduler.Advance(Milliseconds(7));
  EXPECT_EQ(ann.Try("resign"), "ok");
  scheduler.Advance(Milliseconds(7));
  EXPECT_EQ(ann.Try("teach"), "ok");
  EXPECT_EQ(Summary(id)["rated"],
            ParseJson(R"({"name": "Ann", "date": 7, "score": 0, "rivals": [1234]})"));

  Game game = store.Load(id).value();
  game.seats[0].exit.reset();
  game.line.start = ParseFen(kWinInOne).value();
  game.Play({ParseMove(game.position(), "m6n2").value()});
  EXPECT_EQ(SummaryJson(game)["rated"]["score"], 1);
  EXPECT_EQ(SummaryJson(game)["rated"]["margin"], game.position().StepsLeft(1));
}

TEST_F(Ratings, UndoAdviceAndANewOpponentEachEndIt) {
  const Json hard = {{"seat", 1}, {"player", {{"kind", "engine"}, {"level", 12}}}};
  const std::tuple<const char*, Json, const char*> cases[] = {
      {"undo", Json::object(), "undo"},      {"teach", Json::object(), "advice"},
      {"analyse", Json::object(), "advice"}, {"solve", Json::object(), "advice"},
      {"review", Json::object(), "advice"},  {"advised", Json::object(), "advice"},
      {"seat", hard, "new_player"},          {"end", Json::object(), "ended_early"}};
  for (const auto& [type, fields, why] : cases) {
    const std::string id = Against(easy);
    Tab ann(*this, id);
    EXPECT_EQ(ann.PlayAny(), "ok");
    ann.AwaitPly(2);
    EXPECT_EQ(ann.state["rated"], "yes");
    EXPECT_EQ(ann.Try(type, fields), "ok");
    ann.Try("resign");
    EXPECT_EQ(ann.state["rated"], why) << type;
    EXPECT_FALSE(Summary(id).contains("rated")) << type;
  }
}

TEST_F(Ratings, NeedOnePersonFromTheStartAgainstKnownBots) {
  for (const std::string& id :
       {Against(R"({"kind": "person"})"), Against(R"({"kind": "engine", "level": 20})"),
        Against(R"({"kind": "engine", "engine": "Stuck", "level": 2})"),
        Against(R"({"kind": "engine", "level": 9, "options": {"Search": "greedy"}})"),
        Against(R"({"kind": "engine", "level": 19, "move_time": 1})"),
        Against(easy, absl::StrCat(R"(, "fen": ")", kWinInOne, "\"")),
        Against(easy + "," + easy + "," + easy, R"(, "rules": {"Teams": "opposite"})")}) {
    EXPECT_FALSE(Tab(*this, id).state.contains("rated"));
  }
  const Game game = store.Load(Against(easy + "," + easy)).value();
  EXPECT_EQ(game.Rematch({}).rated, Rated::kYes);
  EXPECT_EQ(game.CopyAt(0, /*people=*/false).rated, Rated::kNever);
}

TEST_F(Ratings, AReviewKeepsThePersonsFaultsUntilTheGameChanges) {
  const std::string id = Against(easy);
  Tab ann(*this, id);
  EXPECT_EQ(ann.PlayAny(), "ok");
  ann.AwaitPly(2);
  EXPECT_EQ(ann.Try("resign"), "ok");
  Game game = store.Load(id).value();
  const Explanation fault{
      .played = {.reasons = {{.tag = "edge", .is_warning = true}, {.tag = "chain"}}},
      .verdict = Verdict::kMistake};
  EXPECT_TRUE(KeepFaults(game, std::vector{fault, fault}));
  EXPECT_FALSE(KeepFaults(game, std::vector{fault, fault}));
  EXPECT_EQ(SummaryJson(GameFrom(RowFor(game)).value())["reviewed"],
            ParseJson(R"([{"name": "Ann", "faults": {"edge": 1}}])"));
  game.GoTo(0);
  EXPECT_TRUE(game.seats[0].faults.empty());
}

}  // namespace
}  // namespace starhop::gui
