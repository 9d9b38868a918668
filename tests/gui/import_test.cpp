// Games as people paste and save them, through the import route and back out.
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "tests/gui/harness.h"

namespace starhop::gui {
namespace {

class Imported : public Served {
 protected:
  Imported() { UseRealEngine(); }

  // Returns the id, or throws.
  std::string Load(const std::string& bytes, int number = 1) const {
    Json made = Post(absl::StrCat("/api/import?game=", number), bytes, Owner());
    if (made.contains("error")) throw std::runtime_error(Text(made["error"]));
    return Text(made["id"]);
  }
  Json StateOf(const std::string& id) const { return Get("/api/games/" + id, Owner()); }

  // On one line.
  std::string Saved(const std::string& id) const {
    const Fetched pgn = Fetch(port, "GET", "/api/games/" + id + "/pgn", "", Owner());
    return absl::StrReplaceAll(pgn.body, {{"\n", " "}});
  }

  void Restart() {
    Stop();
    Start();
  }
};

TEST_F(Imported, FromAWordProcessor) {
  Start();
  const std::string id =
      Load("[Event \u201CClub night\u201D]\n\n1.\u00A0d1\u2013e6 n1\u2013m6 1\u20130\n");
  EXPECT_THAT(Saved(id), HasSubstr(R"([Event "Club night"])"));
  EXPECT_EQ(StateOf(id)["ply"], 2);
  EXPECT_EQ(StateOf(id)["result"]["winner"], 0);
}

TEST_F(Imported, AFenThatMailHasWrapped) {
  Start();
  for (const char* gap : {"\r\n", " "}) {
    const std::string fen = absl::StrReplaceAll(kWinInOne, {{"/AAA/", absl::StrCat("/AAA/", gap)}});
    EXPECT_EQ(StateOf(Load(fen))["fen"], kWinInOne);
  }
  EXPECT_EQ(Post("/api/import?game=2", kWinInOne)["error"],
            "there is no game 2; the text is one position");
}

TEST_F(Imported, AStartSeatedAnotherWayIsRefusedUnlessItWasPlayed) {
  Start();
  const std::string fen = "1/2/3/4/CCCC5BBBB/CCC6BBB/CC7BB/C8B/9/10/11/12/13/AAAA/AAA/AA/A A 1";
  const std::string body = Json{{"fen", fen}}.dump();
  for (const Json& answer :
       {Post("/api/import", fen), Post("/api/rooms", body), Post("/api/position", body)}) {
    EXPECT_THAT(answer.dump(), HasSubstr("seated another way"));
  }
  Tab tab(*this, Load("[FEN \"" + fen + "\"]\n\n1. c1-e5 *"), OwnersHello());
  EXPECT_EQ(tab.Ask("teach", {{"ply", 0}, {"move", "c1e5"}})["explanation"]["route"], "c1-e5");
  EXPECT_EQ(tab.Try("analyse", {{"ply", 0}}), "ok");
  EXPECT_EQ(tab.Await("analysis")["fen"], fen);
}

TEST_F(Imported, GamesWithoutTags) {
  Start();
  const std::string three = "1. c1-e5 n1-m5\n\n1. d1-e6 n1-m6\n\n1. d4-e8\n";
  EXPECT_EQ(Post("/api/import", three)["games"], 3);
  EXPECT_EQ(StateOf(Load(three, 2))["moves"][1]["route"], "n1-m6");
  EXPECT_EQ(StateOf(Load(three, 3))["ply"], 1);
}

TEST_F(Imported, AnotherEncodingIsRefusedByName) {
  Start();
  const Fetched answer =
      Fetch(port, "POST", "/api/import", "[White \"\x8Aimon\"]\n\n1. c1-e5 *\n", Owner());
  EXPECT_EQ(answer.status, 400);
  EXPECT_THAT(answer.body, testing::ContainsRegex("line 1.*UTF-8"));
  EXPECT_EQ(Get("/api/games", Owner())["games"].size(), 0);
}

TEST_F(Imported, KeepsItsNotesThroughARestartUndoAndAReview) {
  Start();
  const std::string moves =
      "{A quiet game} 1. c1-e5 $1 $14 {good} {really} (1. d1-e6 n1-m6 (1... n4-m8)) 1... o1-m5";
  const std::string id = Load(moves + " *");
  Restart();
  {
    Tab tab(*this, id, OwnersHello());
    EXPECT_EQ(tab.state["moves"][0]["comment"], "good really");
    EXPECT_EQ(tab.Try("undo", {{"ply", 0}}), "ok");
    EXPECT_EQ(tab.Try("redo", {{"ply", 2}}), "ok");
    EXPECT_EQ(tab.Try("review"), "ok");
    tab.Await("review", [](Json& part) { return part["done"] == 2; });
    EXPECT_EQ(tab.PlayAny(), "ok");
  }
  Restart();
  EXPECT_THAT(Saved(id), HasSubstr(moves + " 2. "));
}

TEST_F(Imported, KeepsLongNamesAndItsOwnWordsForTheEnd) {
  Start();
  const std::string white = R"([White "Wolfeschlegelsteinhausenbergerdorff, Hubert"])";
  const std::string reason = R"([Reason "The registry closed"])";
  const std::string won =
      Load(absl::StrCat(white, reason, "[FEN \"", kWinInOne, "\"]\n\nm6n2 1-0"));
  const std::string left = Load(R"([Termination "abandoned"])" + reason + "\n\n1. c1-e5 *");
  Restart();
  EXPECT_EQ(StateOf(won)["players"][0]["name"], "Wolfeschlegelsteinhausenbergerdo");
  EXPECT_THAT(Saved(won), testing::AllOf(HasSubstr(white), HasSubstr(reason)));
  EXPECT_THAT(Saved(left), testing::AllOf(HasSubstr("abandoned"), HasSubstr(reason)));

  Tab tab(*this, won, OwnersHello());
  EXPECT_EQ(tab.Try("undo"), "ok");
  EXPECT_EQ(tab.Try("seat", {{"seat", 0}, {"player", {{"kind", "person"}, {"name", "Ann"}}}}),
            "ok");
  EXPECT_THAT(Saved(won), testing::AllOf(HasSubstr(R"([White "Ann"])"), Not(HasSubstr(reason))));
}

TEST_F(Imported, WithAsManyTagsAsAreTakenOpensAndLoadsAgain) {
  Start();
  std::string tags;
  for (int n = 1; n <= 256; ++n) absl::StrAppend(&tags, "[Note", n, " \"v", n, "\"]\n");
  const std::string id = Load(tags + "\n1. c1-e5 *");
  EXPECT_THAT(Text(Post("/api/import", tags + "[More \"v\"]\n\n1. c1-e5 *")["error"]),
              HasSubstr("256 tags"));
  Restart();
  EXPECT_THAT(Saved(Load(Fetch(port, "GET", "/api/games/" + id + "/pgn", "", Owner()).body)),
              HasSubstr(R"([Note256 "v256"])"));
}

TEST_F(Imported, ByVersionOneOpensEvenWhereThatCouldNotOpenIt) {
  CopyStore("games-v1-tags.sqlite");
  Start();
  for (const auto& [id, kept] : {std::pair("gJn1tFUNEImS5r2y7xve0Q", R"([Note250 "v250"])"),
                                 {"O6WDmjNDeT7iBZe_zfpjEg", R"([Note256 "v256"])"},
                                 {"Y0R3oTXM-S9npBDctw4DoA", "[Event \"The \u201COpen\u201D\"]"}}) {
    EXPECT_EQ(StateOf(id)["ply"], 2);
    EXPECT_THAT(Saved(id), HasSubstr(kept));
  }
  EXPECT_EQ(StateOf("Y0R3oTXM-S9npBDctw4DoA")["moves"][0]["comment"], "1\u20130 \u201Csoon\u201D");
}

}  // namespace
}  // namespace starhop::gui
