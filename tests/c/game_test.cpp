#include <array>
#include <cmath>
#include <tuple>
#include <vector>

#include "tests/c/handles.h"

namespace starhop {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

TEST(CGame, ListsRoutesPlaysAndTakesBack) {
  const auto game = Own(starhop_game_new(nullptr, nullptr, nullptr));
  const std::string start = TextOf(starhop_game_fen(game.get(), nullptr));
  EXPECT_EQ(Own(starhop_game_legal_moves(game.get(), nullptr))->count, 14);
  for (const char* move : {"c1e5", "o1m7", "a1-c1-e7"})
    ASSERT_EQ(starhop_game_play(game.get(), move, nullptr), STARHOP_OK);
  const starhop_move last = Own(starhop_game_history(game.get(), nullptr))->moves[2];
  EXPECT_STREQ(last.text, "a1e7");
  EXPECT_THAT(std::vector(last.route, last.route + last.length), ElementsAre(0, 3, 16));
  EXPECT_EQ(StateOf(game.get()).marbles[16], 0);
  EXPECT_EQ(StateOf(game.get()).marbles[0], STARHOP_NONE);

  const auto copy = Own(starhop_game_copy(game.get(), nullptr));
  while (starhop_game_undo(game.get(), nullptr) == STARHOP_OK) {
  }
  EXPECT_EQ(TextOf(starhop_game_fen(game.get(), nullptr)), start);
  EXPECT_EQ(StateOf(copy.get()).plies, 3);
}

TEST(CGame, RefusesWithTheReasonAndStaysAsItWas) {
  const auto game = Own(starhop_game_new("Players=3", nullptr, nullptr));
  const std::string before = TextOf(starhop_game_pgn(game.get(), nullptr));
  starhop_error error;
  EXPECT_EQ(starhop_game_play(game.get(), "e5e6", &error), STARHOP_ILLEGAL_MOVE);
  EXPECT_THAT(error, Says(STARHOP_ILLEGAL_MOVE, "e5 is empty"));
  starhop_game_play(game.get(), std::string(5000, 'x').c_str(), &error);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "is not a move"));
  starhop_game_play(game.get(), nullptr, &error);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "NULL"));
  starhop_game_undo(game.get(), &error);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "no move to take back"));
  EXPECT_EQ(TextOf(starhop_game_pgn(game.get(), nullptr)), before);

  const std::string fen = TextOf(starhop_game_fen(game.get(), nullptr));
  for (const auto& [rules, position, words] :
       {std::tuple<const char*, const char*, const char*>("Players=5", nullptr, "2, 3, 4 or 6"),
        {"Colour=red", nullptr, "not a rule"},
        {"Teams=opposite", nullptr, "Teams"},
        {"Players=2", fen.c_str(), "the FEN has 3"},
        {nullptr, "A/B A 1", "rows"}}) {
    EXPECT_EQ(starhop_game_new(rules, position, &error), nullptr);
    EXPECT_THAT(error, Says(STARHOP_INVALID, words));
  }
  EXPECT_EQ(starhop_game_fen(nullptr, nullptr), nullptr);
}

TEST(CGame, GivesSidesAndPlaces) {
  EXPECT_EQ(StateOf(Own(starhop_game_new("players=4, teams=opposite", nullptr, nullptr)).get())
                .seats[3]
                .side,
            1);
  const auto game = Own(starhop_game_new(
      "PlayOn=round", "A/AA/AAA/A1AA/5A7/12/11/10/9/10/11/12/6B6/BB1B/BBB/BB/B A 40", nullptr));
  starhop_game_play(game.get(), "m6n2", nullptr);
  starhop_state state = StateOf(game.get());
  EXPECT_TRUE(state.seats[0].finished && !state.is_over);
  starhop_game_play(game.get(), "e7e8", nullptr);
  state = StateOf(game.get());
  EXPECT_STREQ(state.result, "p1win");
  EXPECT_THAT((std::array{state.winner, state.seats[0].place, state.seats[1].place}),
              ElementsAre(0, 1, 2));
  EXPECT_EQ(Own(starhop_game_legal_moves(game.get(), nullptr))->count, 0);
}

TEST(CGame, KeepsWhatAPgnHolds) {
  const char* pgn = "1. d1-e6 *\n\n[White \"Zoë\"]\n[Mood \"calm\"]\n1. c1-e5 {good} o1-m7 0-1";
  size_t count = 0;
  const auto game = Own(starhop_game_from_pgn(pgn, 1, &count, nullptr));
  EXPECT_EQ(count, 2);
  EXPECT_EQ(StateOf(game.get()).winner, 1);
  EXPECT_EQ(StateOf(game.get()).seats[0].place, 2);
  starhop_error error;
  starhop_game_play(game.get(), "a1e7", &error);
  EXPECT_THAT(error, Says(STARHOP_ILLEGAL_MOVE, "over"));
  starhop_game_undo(game.get(), nullptr);
  EXPECT_THAT(TextOf(starhop_game_pgn(game.get(), nullptr)),
              AllOf(HasSubstr("Zoë"), HasSubstr("calm"), HasSubstr("c1-e5 {good} *")));
  EXPECT_EQ(starhop_game_from_pgn(pgn, 2, nullptr, &error), nullptr);
  EXPECT_THAT(error, Says(STARHOP_INVALID, "expected 0 to 1"));
}

TEST(CGame, LaysOutTheStar) {
  starhop_hole holes[STARHOP_HOLES];
  starhop_holes(holes);
  EXPECT_STREQ(holes[60].name, "i5");
  EXPECT_EQ(std::hypot(holes[60].x, holes[60].y), 0);
  EXPECT_NEAR(std::hypot(holes[0].x - holes[1].x, holes[0].y - holes[1].y), 1, 1e-9);
  EXPECT_GT(holes[0].y, 0);
  EXPECT_THAT((std::array{holes[0].point, holes[60].point, holes[120].point}),
              ElementsAre(0, STARHOP_NONE, 3));
}

}  // namespace
}  // namespace starhop
