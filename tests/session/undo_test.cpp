// Undo, redo and copies.
#include "gui/session/model/undo.h"

#include "gui/session/model/game_row.h"
#include "tests/session/fake_host.h"
#include "tests/session/local_games.h"
#include "tests/support/games.h"

namespace starhop::gui {
namespace {

int PlyAfter(Game& game, const char* type) {
  EXPECT_EQ(Do(game, Json{{"type", type}}.dump()), absl::OkStatus());
  game = GameFrom(RowFor(game)).value();
  return game.ply;
}

TEST(Undo, SkipsAResignedSeatAndRedoBringsTheResignationBack) {
  Game game = Local(R"({"players": 3})");
  EXPECT_EQ(PlyAfter(game, "resign"), 0);
  Advance(game, 4);
  for (const int ply : {2, 1}) EXPECT_EQ(PlyAfter(game, "undo"), ply);
  EXPECT_TRUE(game.seats[0].exit);
  EXPECT_EQ(PlyAfter(game, "undo"), 0);
  EXPECT_TRUE(game.PlayerAt(0).is_person());
  for (const int ply : {1, 2, 4}) EXPECT_EQ(PlyAfter(game, "redo"), ply);
  EXPECT_TRUE(game.seats[0].exit);
}

TEST(Undo, PlayingOnForgetsAnUndoneResignation) {
  Game game = Local(R"({"players": 3})");
  PlyAfter(game, "resign");
  Advance(game, 2);
  game.GoTo(0);
  Advance(game, 1);
  EXPECT_EQ(PlyAfter(game, "redo"), 2);
  EXPECT_FALSE(game.seats[0].exit);
}

TEST(Undo, AResignationOnABotsTurnLeadsBackToThePerson) {
  Game game = Local(R"({"seats": [{"kind": "person"}, {"kind": "engine"}]})");
  Advance(game, 3);
  PlyAfter(game, "resign");
  EXPECT_EQ(PlyAfter(game, "undo"), 2);
  EXPECT_EQ(game.phase(), Phase::kPlaying);
}

TEST(Undo, AndRedoAlwaysReachAPersonsTurn) {
  int steps = 0;
  for (int seed = 0; seed < 40; ++seed) {
    Random random(seed);
    Game game = Local(R"({"seats": [{"kind": "person"}, {"kind": "engine"}, {"kind": "person"},
                                    {"kind": "person"}]})");
    for (int step = 0; step < 60; ++step) {
      const char* type = std::array{"undo", "redo", "resign", "", "", ""}[random.Below(6)];
      const Json request = {{"type", type}, {"seat", random.Below(4)}};
      if (*type == '\0') {
        if (!game.ending()) Advance(game, 1);
      } else if (Do(game, request.dump()).ok() && request["type"] != "resign") {
        ++steps;
        const bool is_latest = game.ply == std::ssize(game.line.moves);
        ASSERT_TRUE(game.PlayerAt(game.turn()).is_person() ||
                    (is_latest && request["type"] == "redo"))
            << "seed " << seed << ", step " << step;
      }
    }
  }
  EXPECT_GT(steps, 200);
}

}  // namespace
}  // namespace starhop::gui
