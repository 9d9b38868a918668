// A game that the board saves comes back as it was.
#include "gui/session/model/saved_game.h"

#include <absl/strings/str_replace.h>

#include "engine/pgn_writer.h"
#include "tests/session/fake_host.h"
#include "tests/session/local_games.h"

namespace starhop::gui {
namespace {

Game SavedAndLoaded(const Game& game) {
  return ParseImport(PgnOf(RecordToExport(game)), 1).value().game;
}

TEST(SavedGame, KeepsItsSeatsAndClocksAndIsPaused) {
  Game game = Local(R"({"clock": {"base": 1234567, "increment": 1500}, "seats": [
      {"kind": "person"}, {"kind": "person", "name": "Starhop Hard"}, {"kind": "person"},
      {"kind": "engine", "engine": "Mine", "level": 17, "options": {"A; B": "c=%3D", "D": "1"}}]})");
  Advance(game, 9, 1001);
  game.Retire(2, Cause::kResignation);
  game.spent = Milliseconds(77);
  const Game loaded = SavedAndLoaded(SavedAndLoaded(game));
  EXPECT_TRUE(loaded.seats == game.seats);
  EXPECT_TRUE(loaded.paused);
  EXPECT_EQ(loaded.loaded, 9);
  for (Seat seat = 0; seat < 4; ++seat) EXPECT_EQ(loaded.TimeLeft(seat), game.TimeLeft(seat));
}

TEST(SavedGame, KeepsHowItEnded) {
  for (const char* type : {"resign", "end"}) {
    Game game = Local(kTwoSeats);
    Advance(game, 1);
    EXPECT_TRUE(Do(game, Json{{"type", type}}.dump()).ok());
    const Game loaded = SavedAndLoaded(game);
    EXPECT_EQ(loaded.ending().value().cause, game.ending()->cause);
    EXPECT_EQ(ResultIn(loaded), ResultIn(game));
    EXPECT_FALSE(loaded.paused);
  }
}

TEST(SavedGame, FromElsewhereNeverGainsAClock) {
  const Game game = ParseImport("[TimeControl \"1+0.01\"]\n\n1. c1-e5 *", 1).value().game;
  EXPECT_FALSE(game.paused);
  EXPECT_FALSE(SavedAndLoaded(game).clock);
}

TEST(SavedGame, WithABadTagIsRefusedByItsLine) {
  for (const auto& [from, to, why] : std::vector<std::array<const char*, 3>>{
           {"BoardVersion \"1", "BoardVersion \"2", "line 9: BoardVersion is '2'"},
           {"Level \"12", "Level \"hard", "line 14: SeatBLevel is 'hard'"},
           {"\"0.25\"", "\"nan\"", "line 15: SeatBMoveTime"},
           {"resignation 5", "resignation 7", "line 17: SeatCOut"},
           {"300+2", "0+2", "line 18: TimeControl"},
           {"\"4.5", "\"-1", "line 19: TurnTime"}}) {
    EXPECT_THAT(ParseImport(VersionOneWith(from, to), 1).status().ToString(), HasSubstr(why));
  }
}

}  // namespace
}  // namespace starhop::gui
