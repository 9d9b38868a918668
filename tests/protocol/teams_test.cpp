// Teams and playing on, through the protocol.
#include "tests/protocol/engine_process.h"
#include "tests/support/endgames.h"

namespace starhop {
namespace {

TEST(TeamOptions, ThatDoNotFitAreRefusedAndChangeNothing) {
  EngineProcess engine;
  EXPECT_THAT(engine.Ask("setoption name Teams value opposite"),
              ElementsAre(IsErrorNaming("Teams")));
  EXPECT_EQ(engine.Query("places"), "0 0");
  engine.Set("Players", 4);
  engine.Set("Teams", "opposite");
  engine.Send("position fen ", kFourEndgame.fen, " moves ", kFourEndgame.finish);
  const std::string fen = engine.Query("fen");
  EXPECT_THAT(fen, EndsWith(" B 38 A"));
  for (const std::string& command :
       Lines{"setoption name Teams value alternate", "setoption name Players value 3",
             absl::StrCat("position fen ", kThreeEndgame.fen)}) {
    EXPECT_THAT(engine.Ask(command), ElementsAre(IsErrorNaming("Teams")));
  }
  EXPECT_THAT(engine.Ask("position fen ", kFourEndgame.fen, " E"),
              ElementsAre(IsErrorNaming("E is listed")));
  EXPECT_EQ(engine.Query("fen"), fen);
}

TEST(Places, AreOpenUntilASideFinishesOrTheGameEnds) {
  EngineProcess engine;
  const std::string position =
      absl::StrCat("position fen ", kThreeEndgame.fen, " moves ", kThreeEndgame.finish);
  engine.Send(position);
  EXPECT_THAT(engine.Query("places"), MatchesRegex("1 [23] [23]"));
  engine.Set("PlayOn", "places");
  engine.Send(position);
  EXPECT_EQ(engine.Query("places"), "1 0 0");
  EXPECT_EQ(engine.Query("result"), "none");
}

TEST(Winprob, IsTheSameForPartnersAndGivesTheWdl) {
  EngineProcess engine;
  engine.Set("Players", 4);
  engine.Set("Teams", "opposite");
  engine.Set("UCI_ShowWDL", "true");
  engine.Send("position fen ", kFourEndgame.fen);
  const Lines lines = engine.Go("nodes 500");
  const std::string& last = lines[lines.size() - 2];
  const Lines chances = WordsAfter(last, "winprob"), wdl = WordsAfter(last, "wdl");
  EXPECT_THAT((Lines{chances.at(2), chances.at(3)}), ElementsAre(chances[0], chances[1]));
  EXPECT_THAT((Lines{wdl.at(0), wdl.at(2)}), ElementsAre(chances[0], chances[1]));
}

}  // namespace
}  // namespace starhop
