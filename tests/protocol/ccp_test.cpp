// Playing by the CCP referee's rules.
#include "engine/fen.h"
#include "protocol/server/parse/dialect.h"
#include "tests/protocol/engine_process.h"
#include "tests/support/games.h"

namespace starhop {
namespace {

// Each is one step from home: A by m6n2, and B by e6d2.
constexpr char kBothOneFromHome[] = "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/5B7/B1BB/BBB/BB/B A 40";

void SendCells(EngineProcess& engine, const Position& position, int ply) {
  engine.Send("position cells ", CellsOf(position), " player ", position.turn(), " ply ", ply);
}

TEST(Ccp, AWholeGameWithAReferee) {
  EngineProcess engine;
  engine.Ask("ccp");
  Position position;
  while (!position.IsOver()) {
    SendCells(engine, position, position.ply());
    const absl::StatusOr<Move> move =
        ReadMove(Dialect::kCcp, position, BestMove(engine.Go("nodes 500")));
    ASSERT_TRUE(move.ok()) << move.status();
    position.Play(*move);
  }
  EXPECT_GT(position.PliesLeft(), 0) << "a target should have been filled";
}

TEST(Ccp, AFinishThatBCanAnswerIsADraw) {
  EngineProcess engine;
  engine.Set("UCI_ShowWDL", "true");
  engine.Send("position fen ", kBothOneFromHome);
  EXPECT_EQ(FinalNumber(engine.Go("depth 5"), "mate"), 1);
  engine.Ask("ccp");
  for (const auto& [search, level] : {std::pair("alphabeta", 20), {"mcts", 20}, {"auto", 3}}) {
    engine.Set("Search", search);
    engine.Set("Skill Level", level);
    SendCells(engine, At(kBothOneFromHome), 78);
    const Lines lines = engine.Go("nodes 5000");
    EXPECT_THAT(lines[lines.size() - 2], HasSubstr(" score cp 0 wdl 0 1000 0 ")) << search;
    engine.Send("moves ", BestMove(lines));
    EXPECT_EQ(engine.Query("result"), "draw") << search;
  }
  // B's finish is never answered, and nor is A's when B is two moves from home.
  engine.Send("position fen ", kBothOneFromHome, " moves m6m7 e6d2");
  EXPECT_EQ(engine.Query("result"), "p2win");
  engine.Send("position fen ", kBothOneFromHome, " moves m6m7 e6f6 m7n2");
  EXPECT_EQ(engine.Query("result"), "p1win");
}

TEST(Ccp, DrawsAtTheRefereesPlyLimit) {
  const Position two_from_home = At("A/AA/AAA/A1AA/13/5A6/11/10/9/10/11/12/4BBB6/B3/BBB/BB/B A 40");
  EngineProcess engine;
  engine.Ask("ccp");
  SendCells(engine, two_from_home, 236);
  EXPECT_EQ(FinalNumber(engine.Go("depth 8"), "mate"), 3);
  SendCells(engine, two_from_home, 238);
  EXPECT_EQ(FinalNumber(engine.Go("depth 8"), "cp"), 0);
  engine.Set("CCP Ply Limit", 300);
  EXPECT_EQ(FinalNumber(engine.Go("depth 8"), "mate"), 3);
  // A referee that asks for a move past the limit has a later one.
  SendCells(engine, two_from_home, 900);
  EXPECT_THAT(engine.Query("fen"), EndsWith(" A 451"));
  EXPECT_EQ(FinalNumber(engine.Go("depth 8"), "mate"), 3);
}

TEST(Ccp, KnowsAThirdRepetitionFromEveryOtherPosition) {
  // A is far behind, and a third i5i6 would draw.
  Position position = At("1/2/3/4/13/12/11/10/4A4/10/11/12/AAAAAAAAA1BBB/B3/BBB/BB/B A 40");
  const std::string fen = FenOf(position);
  const char* const kShuffle[] = {"i5i6", "d1d2", "i6i5", "d2d1"};
  EngineProcess engine;
  engine.Ask("ccp");
  std::string moves;
  for (int ply = 0; ply < 8; ++ply) {
    if (ply % 2 == 0) SendCells(engine, position, position.ply());
    position.Play(MoveIn(position, kShuffle[ply % 4]));
    absl::StrAppend(&moves, " ", kShuffle[ply % 4]);
  }
  SendCells(engine, position, position.ply());
  const Lines drawing = engine.Go("depth 6");
  EXPECT_EQ(FinalNumber(drawing, "cp"), 0);
  EXPECT_EQ(ReadMove(Dialect::kCcp, position, BestMove(drawing)).value(), MoveIn(position, "i5i6"));

  engine.Send("position fen ", fen, " moves", moves);
  EXPECT_EQ(engine.Query("result"), "draw");
  // Another game has no such past.
  SendCells(engine, position, 10);
  EXPECT_LT(FinalNumber(engine.Go("depth 4"), "cp"), -300);
  engine.Ask("ugi\nposition fen ", fen, " moves", moves);
  EXPECT_EQ(engine.Query("result"), "none");
}

}  // namespace
}  // namespace starhop
